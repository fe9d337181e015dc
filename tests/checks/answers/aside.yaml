# Model-written and model-labelled, after the rules were finished. Do not fit the rules to these: they measure them.
- question: Which artists have the most albums?
  columns: [artist, albums]
  rows: [[Iron Maiden, 21], [Led Zeppelin, 14], [Deep Purple, 11], [Metallica, 10], [U2, 9]]
  answers:
    - "**{Iron Maiden|Deep Purple}** has the most albums with 21, followed by Led Zeppelin ({14|16}) and Deep Purple (11)."
    - "Here are the top 5 artists by album count:\n\n1. Iron Maiden — 21 albums\n2. Led Zeppelin — 14 albums\n3. Deep Purple — {11|12} albums\n4. {Metallica|Queen} — 10 albums\n5. U2 — {9|8} albums"
    - "Iron Maiden has {7|9} more albums than Led Zeppelin, its nearest rival. U2 has the {fewest|most} of the five."
    - "Between them, these artists released {65|56} albums, {13|15} each on average."
    - "专辑最多的是 {Iron Maiden|Metallica}，共 21 张；Led Zeppelin 有 {14|41} 张。"
- question: What were weekly orders in October?
  columns: [week_start, orders, revenue]
  rows: [["2024-10-07", 412, 30488.0], ["2024-10-14", 389, 27930.2], ["2024-10-21", 455, 35262.5], ["2024-10-28", 530, 42771.0]]
  answers:
    - "Orders {rose|fell} from 412 in the week of October 7 to {530|503} in the week of October 28, with a brief dip to 389 in the week of October 14."
    - "The busiest week began on {Oct 28|Oct 21}: 530 orders worth {$42,771|$47,271}."
    - "| Week | Orders | Revenue |\n| --- | --- | --- |\n| Oct 7 | 412 | $30,488.00 |\n| Oct 14 | {389|398} | $27,930.20 |\n| Oct 21 | 455 | {$35,262.50|$32,562.50} |\n| Oct 28 | 530 | $42,771.00 |\n\nIn all, there were {1,786|1,876} orders."
    - "October brought in {$136,451.70|$163,451.70} over four weeks. Revenue in the final week was {21%|31%} higher than the week before."
- question: What is the total inventory value?
  columns: [inventory_value]
  rows: [[7420318.456]]
  answers:
    - "The total inventory value is **{$7,420,318.46|$7,420,381.46}**."
    - "Your inventory is currently worth approximately {$7.4 million|$7.9 million}."
    - "库存总价值约为{742万|724万}元。"
    - "Inventory value: {7.42M|74.2M} (rounded to two decimal places)."
- question: How do the three plans compare on subscribers and monthly revenue?
  columns: [plan, subscribers, mrr]
  rows: [[Basic, 5200, 46800], [Pro, 1850, 53650], [Enterprise, 96, 47904]]
  answers:
    - "Basic has by far the most subscribers ({5,200|5,020}), but {Pro|Enterprise} generates the most MRR at $53,650. Enterprise has just {96|69} subscribers and still brings in $47,904."
    - "- **Basic:** 5,200 subscribers, $46,800 MRR\n- **Pro:** {1,850|1,580} subscribers, $53,650 MRR\n- **Enterprise:** 96 subscribers, {$47,904|$46,800} MRR\n\nTotal MRR is {$148,354|$184,354}."
    - "Revenue is split fairly evenly: Pro contributes {36%|46%}, Enterprise 32% and Basic 32%."
    - "Enterprise earns {$499|$599} per subscriber, compared with $29 for Pro and $9 for Basic."
    - "Enterprise's MRR is slightly {higher|lower} than Basic's."
- question: Which airports have the longest average delay?
  columns: [airport, avg_delay_min]
  rows: [[EWR, 24.7], [ORD, 21.3], [SFO, 18.95], [JFK, 17.2], [ATL, 9.6], [SEA, 6.05]]
  answers:
    - "{EWR|ORD} has the longest average delay, at 24.7 minutes. SEA performs best with only {6.05|6.5} minutes."
    - "Average delays range from about 6 minutes (SEA) to nearly {25|35} minutes (EWR)."
    - "Delays at ORD ({21.3|23.1} min) are {longer|shorter} than at JFK (17.2 min)."
    - "Four airports average more than 15 minutes: EWR, ORD, SFO and {JFK|LAX}."
- question: 2024年各季度的利润是多少？
  columns: [季度, 利润]
  rows: [[2024Q1, 1260000], [2024Q2, 1512000], [2024Q3, 1134000], [2024Q4, 2094000]]
  answers:
    - "2024年全年利润为{600万|660万}元。第四季度最高，达到{209.4万|290.4万}元；{第三季度|第一季度}最低，为113.4万元。"
    - "二季度利润环比{增长|下降}20%，三季度环比下降{25%|35%}。"
    - "各季度利润如下：\n- Q1：126万元\n- Q2：{151.2万|115.2万}元\n- Q3：113.4万元\n- Q4：209.4万元"
- question: Who is the youngest employee?
  columns: [first_name, last_name, age]
  rows: [[Priya, Raman, 23]]
  answers:
    - "The youngest employee is {Priya Raman|Tom Becker}, who is {23|32} years old."
    - "{Priya Raman|Sara Lind} (age {23|25}) is the youngest member of staff."
- question: What percentage of customers are in each segment?
  columns: [segment, pct]
  rows: [[Consumer, 51.6], [Corporate, 29.8], [Home Office, 18.6]]
  answers:
    - "Just over half of customers ({51.6%|56.1%}) are Consumers, {29.8%|28.9%} are Corporate, and the remaining 18.6% are Home Office."
    - "{Consumer|Corporate} is the largest segment at 51.6%, {21.8|12.8} percentage points ahead of Corporate."
    - "Corporate and Home Office together make up {48.4%|58.4%} of the customer base."
- question: How did this year's sales compare to last year's?
  columns: [last_year, this_year]
  rows: [[842000, 917780]]
  answers:
    - "Sales are {up|down} {9%|12%} on last year: $917,780 against $842,000."
    - "This year's sales of {$917,780|$971,780} exceed last year's by {$75,780|$57,780}."
    - "Sales {increased|decreased} from $842K to {$918K|$981K}."
- question: Which products are out of stock?
  columns: [product, supplier]
  rows: [[Alice Mutton, "Pavlova, Ltd."], ["Chef Anton's Gumbo Mix", New Orleans Cajun Delights], [Gorgonzola Telino, Formaggi Fortini], [Perth Pasties, "G'day, Mate"]]
  answers:
    - "There are {4|5} products out of stock: Alice Mutton, Chef Anton's Gumbo Mix, {Gorgonzola Telino|Mozzarella Fresca} and Perth Pasties."
    - "Out of stock:\n* Alice Mutton (Pavlova, Ltd.)\n* Chef Anton's Gumbo Mix (New Orleans Cajun Delights)\n* Gorgonzola Telino ({Formaggi Fortini|Pavlova, Ltd.})\n* {Perth Pasties|Vegie Spread} (G'day, Mate)"
- question: What is the average rating and the number of reviews per cuisine?
  columns: [cuisine, avg_rating, reviews]
  rows: [[Japanese, 4.55, 1320], [Italian, 4.31, 2875], [Mexican, 4.08, 1644], [American, 3.72, 3010]]
  answers:
    - "{Japanese|Italian} restaurants are rated highest, averaging 4.55 stars from {1,320|1,230} reviews. American food gets the most reviews (3,010) but the {lowest|highest} rating (3.72)."
    - "Italian scores {4.31|4.13} and Mexican 4.08. Only {American|Mexican} falls below 4."
    - "The ratings are based on {8,849|8,489} reviews in total."
