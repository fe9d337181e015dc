"""Words of a question that name nothing in the data, each in the singular."""

STOP_WORDS = frozenset(
    """a about above across after all along also amount an and any are as ascending at average be been before below
    best between biggest both bottom breakdown but by calculate can change compare compute count current daily data
    date day descending detail did different display distinct do doe done during each earliest either ever every
    fewer fewest find first for from get give greater greatest group growth ha had have he her high higher highest
    his how i in include including info information is it its largest last latest least less list low lower lowest
    made make many max maximum me mean median min minimum month monthly more most much my never no non none not
    number of on one only or order ordered other our out over overall past per percent percentage please previous
    quarter rank ranked rate ratio record result return row same share she show smallest so some sort sorted sum
    tell than that the their them there these they this those time to today together top total trend under unique
    up us value versus vs wa we week weekly well were what when where which who whose with without year yearly yes
    yesterday you""".split()  # noqa: SIM905
)
