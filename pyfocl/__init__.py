"""Learn readable translation rules from examples and run them as Prolog."""
