"""An author's SVG, read within limits and drawn."""
