"""Ways in. They translate, and decide nothing."""
