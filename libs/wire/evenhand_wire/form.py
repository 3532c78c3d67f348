"""Form's sums, to and from protobuf."""

from evenhand_proto.v1 import statistics_pb2 as pb
from evenhand_rules.statistics.form import FormSums


def form_sums_to_wire(sums: FormSums) -> pb.FormSums:
    return pb.FormSums(
        deals=sums.deals,
        scores=sums.scores,
        squares=sums.squares,
        cubes=sums.cubes,
        fourth_powers=sums.fourth_powers,
    )


def form_sums_from_wire(sums: pb.FormSums) -> FormSums:
    return FormSums(sums.deals, sums.scores, sums.squares, sums.cubes, sums.fourth_powers)
