"""What shows the screens: a notebook, or the app's server."""
