"""From a stranger's pack to a version of a campaign."""
