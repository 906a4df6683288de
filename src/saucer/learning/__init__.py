"""Skills, the tasks that practise them, and the choice of a child's next task."""
