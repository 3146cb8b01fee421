"""The tomb's art: a figure class for each thing that is drawn."""
