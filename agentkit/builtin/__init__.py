"""The plugins that come with agentkit. They register as any third party's would."""
