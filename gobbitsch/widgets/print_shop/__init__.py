"""The print shop: choose what to print, look at the pages, and download them."""
