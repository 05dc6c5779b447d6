"""The turn loop: choosing plugins, running the five stages, and the steps that only the core takes."""
