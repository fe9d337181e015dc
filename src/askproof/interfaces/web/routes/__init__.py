"""The routes of the page. They give HTML, or say what the page should show next."""
