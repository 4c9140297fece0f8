"""The three programs that show the screens: a notebook, the app's server and the site."""
