"""The only code that touches Google's services."""
