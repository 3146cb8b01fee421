"""The tomb's art: a figure class for each thing, drawn through the painter."""
