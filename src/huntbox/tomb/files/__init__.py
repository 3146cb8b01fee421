"""The tomb's files: levels, the campaign, and what the course's programs write."""
