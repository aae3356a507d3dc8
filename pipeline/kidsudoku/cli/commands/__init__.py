"""The shell's own commands. Plugins bring the others."""
