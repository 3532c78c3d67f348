"""One gRPC stream between two replicas, for their frequent calls and their live answers.

A call of its own costs Python more than recording a command does. On a trunk, whatever is ready while one
message is being written goes in the next, so the busier the replicas are, the less each call costs.
"""

SERVICE = "evenhand.v1.Trunk"
CARRY, LOCATE = "Carry", "Locate"
# A message is cut off after this much, so that no event waits long behind another's snapshots.
BATCH_BYTES = 128 * 1024
# After a message with several things in it, more are likely on their way, and are waited for this long.
GATHER_SECONDS = 0.002
HEARTBEAT_SECONDS = 2.0
SILENCE_SECONDS = 10
