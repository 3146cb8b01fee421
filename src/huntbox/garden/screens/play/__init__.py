"""The screens of `huntbox garden play`, in which a person takes a seat in a contest."""
