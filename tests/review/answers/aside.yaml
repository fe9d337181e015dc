# Model-written and model-labelled, after the rules were finished. Do not fit the rules to these: they measure them.
- question: Which sales reps closed the most deals this year?
  columns: [rep, deals, value]
  rows: [[Margaret Peacock, 156, 232890.85], [Janet Leverling, 127, 202812.84], [Nancy Davolio, 123, 192107.6], [Andrew Fuller, 96, 166537.76]]
  answers:
    - "{Margaret Peacock|Nancy Davolio} closed the most deals this year: **156**, worth {$232,890.85|$223,890.85}."
    - "Top reps:\n\n1. Margaret Peacock – 156 deals ($232.9K)\n2. Janet Leverling – {127|172} deals ($202.8K)\n3. {Nancy Davolio|Laura Callahan} – 123 deals ($192.1K)\n4. Andrew Fuller – 96 deals ({$166.5K|$156.5K})"
    - "Leverling edged out Davolio by {4|6} deals. Fuller closed the {fewest|most}, at 96."
    - "The team closed {502|520} deals worth a combined {$794K|$749K}; Peacock's share of the value is {29%|39%}."
- question: Show refunds by month for 2025.
  columns: [month, refunds]
  rows: [["2025-01-01", 8200.5], ["2025-02-01", 6150.0], ["2025-03-01", 9430.25], ["2025-04-01", 4715.0]]
  answers:
    - "Refunds were highest in {March|January} 2025 ($9,430.25) and lowest in April ({$4,715.00|$4,175.00})."
    - "Refunds {fell|rose} 25% in February, rebounded in March, and then halved in April."
    - "From January through April, refunds add up to {$28,495.75|$24,895.75}, an average of {$7,124|$7,421} per month."
    - "* January: $8,200.50\n* February: {$6,150.00|$6,510.00}\n* March: $9,430.25\n* {April|May}: $4,715.00"
    - "3月退款额{最高|最低}，为{9,430.25|9,340.25}元，4月降至4,715元。"
- question: What is the average age of all singers from France?
  columns: ["avg(age)"]
  rows: [[34.5]]
  answers:
    - "The average age of singers from France is {34.5|35.4} years."
    - "French singers are **{34.5|43.5}** years old on average."
    - "法国歌手的平均年龄是{34.5|36.5}岁。"
- question: How many products are in each category?
  columns: [CategoryName, products]
  rows: [[Confections, 13], [Beverages, 12], [Condiments, 12], [Seafood, 12], [Dairy Products, 10], [Grains/Cereals, 7], [Meat/Poultry, 6], [Produce, 5]]
  answers:
    - "There are {77|87} products in 8 categories. {Confections|Seafood} is the largest with 13, and Produce the smallest with {5|4}."
    - "Beverages, Condiments and Seafood have {12|11} products apiece, one fewer than Confections."
    - "| Category | Products |\n|---|---|\n| Confections | 13 |\n| Beverages | 12 |\n| Condiments | 12 |\n| Seafood | 12 |\n| Dairy Products | {10|7} |\n| Grains/Cereals | 7 |\n| {Meat/Poultry|Frozen Foods} | 6 |\n| Produce | 5 |"
    - "Dairy Products has {more|fewer} items than Grains/Cereals ({10|9} vs 7)."
- question: Which warehouse shipped the most units?
  columns: [warehouse, units]
  rows: [[Rotterdam, 1482300]]
  answers:
    - "{Rotterdam|Hamburg} shipped the most units: {1,482,300|1,428,300}."
    - "The {Rotterdam|Antwerp} warehouse comes out on top, with about {1.5|1.7} million units shipped."
- question: 各渠道的订单量和客单价是多少？
  columns: [渠道, 订单量, 客单价]
  rows: [[线上, 12850, 186.4], [门店, 7420, 243.9], [批发, 310, 5120.0]]
  answers:
    - "{线上|门店}订单量最多，共{12,850|12,580}单；批发的客单价最高，达到{5,120|5,210}元。"
    - "门店客单价（{243.9|234.9}元）{高于|低于}线上（186.4元），但订单量只有7,420单。"
    - "三个渠道合计{20,580|25,080}单，其中线上占{62.4%|64.2%}。"
- question: Compare budget and actual spend by department.
  columns: [department, budget, actual]
  rows: [[IT, 500000, 545000], [Marketing, 320000, 288000], [Facilities, 150000, 151500]]
  answers:
    - "IT overspent its $500,000 budget by {$45,000|$54,000} (9%), while Marketing came in {$32,000|$23,000} under budget."
    - "Total spend was {$984,500|$948,500} against a budget of $970,000."
    - "- IT: budget $500K, actual {$545K|$554K}\n- Marketing: budget {$320K|$288K}, actual $288K\n- Facilities: budget $150K, actual $151.5K"
    - "{IT|Marketing} has the largest budget; Facilities spent the {least|most}, at $151,500."
- question: What are the pass rates by school?
  columns: [school, pass_rate]
  rows: [[Lincoln High, 0.912], [Oak Ridge Academy, 0.874], [St. Mary's, 0.795], [Westfield, 0.648]]
  answers:
    - "Lincoln High has the best pass rate ({91.2%|92.1%}) and {Westfield|St. Mary's} the worst (64.8%), a spread of {26.4|24.6} percentage points."
    - "Pass rates: Lincoln High 91%, Oak Ridge Academy {87%|78%}, St. Mary's 80%, Westfield 65%."
    - "Oak Ridge ({87.4%|84.7%}) does {better|worse} than St. Mary's (79.5%)."
- question: How many users signed up in 2023 and 2024?
  columns: [year, users]
  rows: [[2023, 18400], [2024, 27600]]
  answers:
    - "{18,400|14,800} users signed up in 2023 and 27,600 in 2024, an {increase|decrease} of {50%|33%}."
    - "Sign-ups in {2024|2023} reached 27.6K, which is {9,200|2,900} more than the year before."
    - "That's {46,000|48,000} new users over the two years."
