"""The turn loop: choosing plugins, running the stages, and the steps that only the core takes."""
