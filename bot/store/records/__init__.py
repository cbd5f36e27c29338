"""What play leaves behind: history, scores, boards, careers and seasons."""
