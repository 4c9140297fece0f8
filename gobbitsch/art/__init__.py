"""Every picture is described once, as a scene, and drawn to the canvas, to SVG and to PDF."""
