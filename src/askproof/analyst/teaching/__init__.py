"""Teaching: ambiguities become questions with options, and picks become definitions."""
