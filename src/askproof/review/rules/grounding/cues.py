"""Patterns for the English and Chinese words that signal a calculation or a claim."""

import re

from askproof.text.patterns import Cue

TOTAL = Cue(
    r"total\w*|sum\w*|overall|altogether|combined?|together|in all|across|all|collective\w*|joint\w*|both"
    r"|out of|of the|between them|cumulative\w*|add\w* up",
    "[总共合累]|全[部年]|整体|所有",
)
TOGETHER = Cue(
    r"together|plus|combined?|collective\w*|joint\w*|both|these|they|those|between them|two|three",
    "[合共]|加起来|两者|[二三]者",
)
COMBINED = Cue(r"together|plus|combined?|collective\w*|joint\w*|between them", "[合共]|加起来|两者|[二三]者")
AVERAGE = Cue(
    r"averag\w*|mean|avg|median|typical\w*|per|each|apiece|an? (?:day|week|month|quarter|year|head)",
    "均|中位|每",
)
REST = Cue(r"rest|remain\w*|others?|else", "其[余他它]|剩[余下]")
SOME_ROWS = re.compile(
    r"(?:top|bottom|first|last|next|other|remaining|these|those|tied with|leading|final|rank(?:ed|s)?|no\.|number"
    r"|[#前后第这]|其[余他]的?)\s*$",
    re.I,
)
SOME_ROWS_AFTER = re.compile(
    r"[\s-]*(?:\w+est|most|least|best|worst|top|leading|more|others?|consecutive|straight|tied?"
    r"|of (?:the|them|these))\b"
    r"|\s*[大者]",
    re.I,
)
PREVIEW = Cue(r"preview\w*|first|show\w*|display\w*|listed|sample|top", "前|预览|[显展]示")
RISE = Cue(
    r"r[io]sen?|rises|rising|gr[eo]wn?|grows|growing|growth|increas\w+|climb\w*|jump\w*|surg\w+|gain\w*|soar\w*"
    r"|rebound\w*|recover\w*|upward|uptick|spik\w+"
    r"|picked up|bounc\w+ back"
    r"|(?<!make )(?<!makes )(?<!made )(?<!making )(?<!add )(?<!adds )(?<!adding )(?<!signed )(?<!sign )(?<!show )"
    r"(?<!shows )(?<!take )(?<!takes )(?<!took )(?<!tied )(?<!end )(?<!ends )(?<!pick )(?<!step )"
    r"(?<!held )(?<!hold )(?<!holds )(?<!holding )(?<!keep )(?<!kept )(?<!round )(?<!rack )(?<!racked )(?<!line )"
    r"(?<!-)up(?! to| for| of)",
    "增[长加至到幅]|上[升涨]|[回攀提]升|提高|[涨升][至到了幅]|走高|[大激猛]增|反弹",
)
FALL = Cue(
    r"fell|fall(?:s|en|ing)?(?! (?:short|behind|between|within|in the|into|under|on|outside))|drop\w*"
    r"|declin\w+|decreas\w+"
    r"|dip(?:s|ped|ping)?|slip\w*|slid\w*|shr[aiu]nk\w*|plung\w+|downward|slump\w*|eased|reduction"
    r"|(?<!break )(?<!breaks )(?<!broken )(?<!broke )(?<!step )(?<!-)down",
    "下[降跌滑]|减少|降[低至到了幅]|回落|跌[至到了幅]|萎缩|走低|缩减",
)
MORE = Cue(
    r"(?:more|higher|greater|larger|bigger|longer|stronger|busier|better|older|pricier|heavier)(?=[^,;.]*\bthan\b)"
    r"|exceed\w*|surpass\w*|beat\w*|overt(?:ook|ake[ns]?)"
    r"|out(?:sold|sell|perform|pac|earn|spen|number|strip|rank)\w*|ahead of|above"
    r"|edg\w+ out|(?:leads?|led(?! by))(?! to\b)",
    r"(?<!不)[高多大]于|(?<!不)超[过出]|领先于?|(?<![占环同对相])比(?=[^，。,]{1,30}?[高多大贵])",
)
LESS = Cue(
    r"(?:less|lower|fewer|smaller|shorter|weaker|cheaper|quieter|worse|younger|lighter)(?=[^,;.]*\bthan\b)"
    r"|behind|below|trail\w*|lag\w*|short of"
    r"|underperform\w*",
    r"(?<!不)[低少小]于|落后于?|不[及如]|(?<![占环同对相])比(?=[^，。,]{1,30}?(?:[低少小]|便宜))",
)
DIFFERENCE = Cue(
    r"more|less|fewer|higher|lower|greater|larger|smaller|gap|differ\w*|margin|spread|apart|chang\w+|swing|vs|versus"
    r"|slower|faster|quicker|better|worse|earlier|later|sooner|[a-z]{3,}er(?= than)(?<!other)(?<!rather)|step"
    r"|within|separat\w+|extra|additional|net|minus|short(?:fall)?|overrun|surplus|deficit|variance",
    "[差比较多少]|高出|变[化动]",
)
CHANGES = Cue(
    r"over|under|by(?! far)|cagr|compound\w*|markup|premium|discount|roi|return|variance|[ymq]o[ymq]|sav\w+"
)
USUAL = Cue(r"overall|across|all|\w+wide|wide|blended|around|about|usual\w*|norm\w*|baseline")
FOR_EVERY = re.compile(r"(?: [a-z]+){1,3} for every ")
SPREAD = Cue(r"within|spread|range|separat\w+")
GAP_OF = re.compile(r"\b(?:difference|gap|spread|change|swing) (?:of|is|was)(?: [a-z]+)? $")
NEGATIVE = Cue(
    r"los[sti]\w*|loses?|costs? (?:you|us)|negative|minus|deficit|refund\w*|return\w*"
    r"|credit\w*|cancel\w*|below|lower|less|fewer|ow\w+|short\w*",
    "[亏负退少低]",
)
HIGHEST = Cue(
    r"highest|largest|biggest|greatest|longest|busiest|priciest|strongest|peak\w*|maximum"
    r"|steepest|sharpest|commonest|dearest|dominat\w+|a high of|high point"
    r"|(?<!at )most(?! of\b(?! the (?:two|three|four|five|six|lot|group))| recent| other| likely| not)"
    r"|best|top(?:s|ped)?|(?:lead(?:s|er|ing)?|led)(?! to\b)|number one|winner"
    r"|(?:rank\w*|comes?|came|placed?|is|was)(?: in)?(?= (?:first|second|third|fourth|fifth|1st|2nd"
    r"|3rd|4th|5th)\b(?![ -](?:quarter|half)))"
    r"|(?:yet|but|and|only)(?= (?:second|third|fourth|fifth) (?:by|on|for) )"
    r"|in(?= (?:second|third|fourth|fifth) place)|first place|slowest|heaviest|costliest|a record",
    "最[高多大好佳贵长强]|最畅销|最受欢迎|居首|榜首|首位|领先|领跑|峰值|冠军|高峰|第(?=[一二三四五](?![季个周天]))",
)
LOWEST = Cue(
    r"lowest|fastest|quickest|lightest|smallest|fewest|shortest|cheapest|weakest|quietest|rarest|thinnest|slimmest"
    r"|(?<!at )least|minimum|worst"
    r"|bottom\w*|trough|a low of|low point"
    r"|(?:rank\w*|comes?|came|placed?|finish\w*)(?: in)? last|last place|trail(?:s|ed|ing)?|lag(?:s|ged|ging)?"
    r"|the rear|(?<=\ufffc )last(?= ?[,(.]| at | with |$)",
    "最[低少小差短弱]|最便宜|垫底|末位|低谷|最后一[名位]|排[名在]?最后",
)
# These praise or blame, so they turn round for a measure of which less is better.
SPEED = Cue("fastest|quickest|slowest")
DURATION = Cue(r"time|duration|wait\w*|delay\w*|(?:day|hour|hr|min|minute|sec|second)s?")
NEXT = Cue("next|runner-up|second|nearest|closest")
DERIVED = Cue(r"averag\w*|avg|mean|per|rate|ratio|margin|share|yield", "[均率]")
RATE = re.compile(r"(?i)rate(?![dg])|pct|perc|share|%|margin|ratio(?!n)|growth|change|[率比]")
YEAR_ON_YEAR = Cue(r"year[ -]o\w+[ -]year|yoy|a year (?:ago|earlier)|(?:last|prior|previous) year", "同比")
# Less of these is better, beyond doubt.
FAULTS = Cue(
    r"delay\w*|late|churn\w*|cancel\w*|errors?|defects?|wait\w*|attrition|bounce|fail\w*|complaints?"
)
SIZE = Cue(r"large(?:r|st)|bigge(?:r|st)|smalle(?:r|st)|dominat\w+|majority")
FREQUENCY = Cue(r"busie(?:r|st)|quiete(?:r|st)|common\w*|rare(?:r|st)|frequent|numerous")
# A row that is said to be incomplete, or that stands for no one thing, need not be ranked with the others.
CAVEAT = Cue(
    r"partial\w*|incomplete|so far|to date|too few|small sample|only|just|single|covers?|ends?|starts?"
)
NO_ONE = Cue(r"others?|unknown|empty|none|total|all|unspecified|n/a|missing|blank")
# More of these is better, so that "worst" means least.
MERITS = Cue(
    r"revenue|sales?|sold|sell\w*|profits?|margins?|income|ratings?|scores?|orders|customers|conver\w+|growth"
    r"|mrr|arr|bookings|satisf\w+|perform\w*|on time|pass|win|wins|roi|roas|ctr|mpg"
    r"|open rate|clicks?|salary|paid|yield|csat|nps|occupancy|retention|attendance"
)
# These are merits only where nothing says of what they are: "total", but not "total accidents".
SUMS = frozenset({"gross", "net", "amount", "value", "total", "unit"})
# What is largest here is no row's own figure: "the biggest step", "the largest risk".
ABSTRACT = Cue(
    r"steps?|moves?|mover|swings?|shifts?|contrast|improvement|concern|risk|opportunity|outlier|surprise|variation"
    r"|problem|issue|factor|lever|effect|impact|story|takeaway|room|potential|volatile|stable|consistent|notable|striking"
)
OVER_BY = Cue("more|higher|larger|bigger|greater|longer|busier|above|ahead")
UNDER_BY = Cue("less|lower|fewer|smaller|shorter|cheaper|quieter|below|behind")
CHANGED = Cue(r"improv\w+|worsen\w*|chang\w+|mov\w+|var(?:y|ie[sd])|add(?:s|ed)|los[te]s?|cut")
JUDGING = Cue("best|worst|better|worse|strongest|weakest|winner", "最[好佳差]")
PLACING = Cue(
    r"top\w*|lead\w*|led|number one|first place|bottom|last|trail\w*|lag\w*|rank\w*|comes?|came|is|was",
    "第|首|领|末|底",
)
LESS_IS_BETTER = Cue(
    r"cost\w*|delay\w*|late|churn|cancel\w*|return\w*|refund\w*"
    r"|errors?|defects?|time|days|rank|loss"
    r"|wait\w*|hours|min(?:ute)?s|cp[acml]|cac"
    r"|attrition|bounce|default\w*|fail\w*|unemploy\w*|no show|complaints?"
)
ORDINALS = (
    Cue("second|2nd|runner-up", "第二|次[高低]"),
    Cue("third|3rd", "第三"),
    Cue("fourth|4th", "第四"),
    Cue("fifth|5th", "第五"),
)
VAGUE_RANK = Cue(
    r"one of|among|apart from|aside from|besides|next|near\w*|other|another|outside|except"
    r"|excluding|after|since|so far",
    "之一|其次|除",
)
FOLLOWED = Cue("followed(?: closely)? by", "其次[是为]?|随后是|紧随其后的是")
DENIAL = Cue(r"not|never|no|neither|nor|without|\w+n't|if|would|could|whether", "没有|并未|并非|不是|未")
EVERY = Cue(
    r"all|every|each|both|steadily|consistently|continuous\w*", "[都均每]|所有|持续|逐[月年季日]|连续"
)
OVERALL = Cue(r"overall|trend\w*|over the (?:period|year)", "[整总]体|趋势")
EACH_ONE = Cue(
    r"^\W*(?:all|every|each|both)(?!.*\b(?:total|together|combined|told))|(?<!\bfor )each(?= \w+(?:ed|s)\b)",
    "[都均]",
)
HALF_YEAR = Cue("(?:first|second|latter|back) half|h[12]", "[上下]半年")
MEAN = Cue(r"averag\w*|mean|avg|median|typical\w*", "均|中位")
WHOLE = Cue(r"overall|grand total|in total|altogether|^\W*(?:the )?(?:combined )?total", "合计|总计|总共")
RESPECTIVELY = Cue("respectively", "分别|依次")
# What follows a difference or a percentage and gives its direction: "5% more", "a 3 point drop".
_UNIT_WORDS = r"(?:\)\s*|\s*(?:(?!(?:and|but|or|with|the|of|in|to|ha[sdv]e?|are|were|\w+ed) )[a-z/]+ ){0,2}?)"
UP_AFTER = re.compile(
    rf"{_UNIT_WORDS}(?:more|higher|larger|bigger|greater|longer|above|ahead|premium|increase|rise|gain|jump|growth"
    r"|warmer|hotter|wetter|older|heavier|taller|pricier|costlier|wider|uplift|surge|overrun"
    r"|lift|stronger|busier|over(?= budget| plan| target| \ufffc| ?[(,.]| and))\b(?! than (?:once|[$€£]?\d))",
    re.I,
)
DOWN_AFTER = re.compile(
    rf"{_UNIT_WORDS}(?:less|lower|fewer|smaller|shorter|cheaper|below|behind|decrease|drop|decline|dip|fall|reduction"
    r"|colder|cooler|drier|younger|lighter|discount(?= to| on the)|shortfall"
    r"|weaker|quieter|short|off (?:the|its)|under(?= budget| plan| target| \ufffc| ?[(,.]| and))\b(?! than [$€£]?\d)",
    re.I,
)
# A figure after one of these is of some other row than the one just named.
ELSEWHERE = Cue(
    r"from|than|versus|vs|compared?|against|next|previous|prior|earlier|before|others?|rest|remaining|rang\w+|between"
    r"|while|whereas|runner-up|second|rival",
    "[从由较比]|其[余他次]|上[个一]?[月年季期周]|第二|介于",
)
SINCE = re.compile(
    r"(?:from|than|since|over|versus|vs\.?|compared (?:to|with)|after|on|[从由较比自])\s*(?:the )?$", re.I
)
PRONOUN = re.compile(r"\W*(?:(?:it|its|he|she|his|her|their|they)\b|[它他她其该](?![余他次中]))", re.I)
CHANGE_COLUMN = Cue(r"change|growth|diff\w*|delta|yoy|mom|qoq|increase|variance|chg", "增长|变化|[环同]比")

# Capitalised words that name nothing in the data.
ORDINARY = frozenset(
    """a about above according across additionally after again against all almost also although altogether
    among an and another answer any approximately are around as at average based because before behind below
    best between both bottom breakdown but by category close closely collectively combined coming compared
    comparing count currently data despite details down during each either even every except excluding fifth
    figures finally first followed following for fourth from fy given grand growth he her here highest
    highlights his however i id if in including insight insights interestingly is it its just key last
    largest lastly leading least let looking lowest meanwhile more most nearly neither next no none not
    notable notably note notes number observations of on once one only or other others our out over overall
    per please rank ranked ranking ranks result results revenue roughly rounding sales second see she share
    since smallest so some sql still sum summary sure takeaway takeaways than that the their then there
    these they third this those though through to together top total totals trend two three four five under
    unfortunately up usd eur gbp rmb cny using value we what when whereas which while with within yes yet
    you your yoy mom qoq ytd utc monday tuesday wednesday thursday friday saturday sunday""".split()  # noqa: SIM905
)
COMPARING = (DIFFERENCE, RISE, FALL, MORE, LESS, CHANGES)
