"""One class for each screen. A scene draws a view and turns taps into moves."""
