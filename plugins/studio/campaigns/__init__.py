"""Campaigns: finding and starting them, keeping one open, and their settings."""
