"""Run trained networks on ONNX Runtime, which starts sooner and answers faster than torch.

A network is written once, in torch. Its first use traces it into a graph, which is cached.
"""

import os

# Its official builds report their use to Microsoft, unless told this before they are imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
