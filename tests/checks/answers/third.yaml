# Model-written and model-labelled. `{right|wrong}` gives a faithful answer, and one altered answer for each mark.
- question: Which stores had the most returns in Q3?
  columns: [store, returns]
  rows: [[14, 312], [7, 288], [22, 190], [3, 75]]
  answers:
    - "Store {14|7} had the most returns in Q3 (312), with Store 7 not far behind at {288|228}. Store 3 had just {75|57}."
    - "Returns by store:\n- Store #14: {312|321}\n- Store #7: 288\n- Store #{22|12}: 190\n- Store #3: 75\n\nThat's {865|856} returns overall."
    - "Stores 14 and 7 account for nearly {70%|80%} of returns."
- question: How much did each shipper charge for freight?
  columns: [shipper, shipments, total_freight, avg_freight]
  rows: [[United Package, 326, 28244.85, 86.64], [Federal Shipping, 255, 20512.51, 80.44], [Speedy Express, 249, 16185.33, 65.0]]
  answers:
    - "United Package charged the most in total — **{$28,244.85|$28,424.85}** over 326 shipments — and is also the priciest per shipment ({$86.64|$68.64}). {Speedy Express|Federal Shipping} is the cheapest, averaging $65.00."
    - "Total freight across the three shippers was {$64,942.69|$69,442.69} for 830 shipments, which works out to about {$78|$87} per shipment."
    - |
      Freight charges by shipper:

      **United Package**
      - Shipments: 326
      - Total freight: {$28,244.85|$20,512.51}
      - Average: $86.64

      **Federal Shipping**
      - Shipments: {255|265}
      - Total freight: $20,512.51
      - Average: $80.44

      **{Speedy Express|Rapid Freight}**
      - Shipments: 249
      - Total freight: $16,185.33
      - Average: {$65.00|$56.00}
    - "Federal Shipping and Speedy Express handled a similar number of shipments (255 and {249|294}), but Federal Shipping cost {$4,327.18|$4,237.18} more."
    - "Compared with Speedy Express, United Package is {33%|43%} more expensive per shipment."
- question: What were annual sales?
  columns: [year, total_sales]
  rows: [["2021", 449.46], ["2022", 481.45], ["2023", 469.58], ["2024", 477.53], ["2025", 450.58]]
  answers:
    - "Annual sales were fairly flat from 2021 to 2025, staying between $449.46 and {$481.45|$491.45}. The high point was {2022|2024}."
    - "Sales {rose|fell} 7.1% in 2022, {fell|rose} 2.5% in 2023, edged up in 2024 and then dropped {5.6%|6.5%} in 2025 to $450.58."
    - "Over the five years, sales add up to {$2,328.60|$2,238.60} (about $466 a year)."
    - "2025 ($450.58) ended almost exactly where 2021 ({$449.46|$494.46}) began."
    - "2022年销售额最高（481.45），{2021|2023}年最低（449.46）。2025年同比{下降|增长}5.6%。"
    - "In 2024 the company sold {$477.53|$469.58}, {more|less} than in 2023."
- question: How many students have a pet?
  columns: ["count(*)"]
  rows: [[2]]
  answers:
    - "{Two|Three} students have a pet."
    - "Only {2|4} students own at least one pet."
    - "有{两|三}名学生养了宠物。"
    - "The result is {2|1}."
- question: Which cities have more than one million people?
  columns: [name, population]
  rows: [[São Paulo, 9968485], [New York, 8008278], [St. Petersburg, 4694000], [Rio de Janeiro, 5598953], [Xi'an, 2761400]]
  answers:
    - "Five cities have more than one million people. The largest is {São Paulo|New York}, with almost 10 million, and the smallest is Xi'an with {2.76|3.76} million."
    - "São Paulo (9,968,485), New York ({8,008,278|8,080,278}), Rio de Janeiro (5,598,953), St. Petersburg (4,694,000) and {Xi'an|Chengdu} (2,761,400) all qualify."
    - "Rio (5.6M) is {bigger|smaller} than St. Petersburg ({4.7M|7.4M}). NYC has about 8M residents."
    - "They are São Paulo, New York, {St. Petersburg|Moscow}, Rio de Janeiro and Xi'an."
- question: Break down conversion by traffic source.
  columns: [source, visits, conversions, conversion_rate]
  rows: [[organic, 52000, 1664, 0.032], [paid_search, 31000, 1395, 0.045], [email, 8000, 544, 0.068], [social, 19000, 228, 0.012]]
  answers:
    - "**Email converts best** at {6.8%|8.6%}, even though it has the {fewest|most} visits (8,000). Paid search follows at 4.5%, organic at {3.2%|2.3%}, and social trails at 1.2%."
    - "Organic drives the most conversions in absolute terms ({1,664|1,646} from 52K visits). The overall conversion rate is {3.5%|4.5%} (3,831 conversions out of {110,000|120,000} visits)."
    - "Key points:\n\n1. {Social|Organic} has the lowest conversion rate (1.2%).\n2. Email's rate is more than {five|eight} times that of social.\n3. Paid search brought in {1,395|1,935} conversions.\n\nRecommendation: consider shifting budget from social to email."
    - "| Source | Visits | Conv. rate (%) |\n|---|---|---|\n| Organic | 52,000 | 3.2 |\n| Paid search | 31,000 | {4.5|5.4} |\n| Email | {8,000|9,000} | 6.8 |\n| Social | 19,000 | 1.2 |"
- question: 上个月每个销售员的业绩是多少？
  columns: [销售员, 业绩]
  rows: [[张伟, 523000], [李娜, 487500], [王强, 310200], [刘洋, 129300]]
  answers:
    - "上个月业绩最好的是{张伟|李娜}（52.3万元），比第二名李娜多{3.55万|5.35万}元。刘洋业绩最低，只有{12.93万|19.23万}元。"
    - "4位销售员的总业绩为{145万|154万}元，人均{36.25万|32.65万}元，其中2人超过平均水平。"
    - "- 张伟：523,000元\n- 李娜：{487,500|478,500}元\n- {王强|赵敏}：310,200元\n- 刘洋：129,300元"
    - "张伟的业绩约为刘洋的{4|6}倍；王强{低于|高于}李娜。"
- question: What is the total, average and number of invoices for Germany?
  columns: [total, average, invoices]
  rows: [[156.48, 5.588571, 28]]
  answers:
    - "Germany has {28|82} invoices totalling {$156.48|$165.48}, for an average of $5.59 each."
    - "For Germany:\n\n- **Total:** $156.48\n- **Average invoice:** {$5.59|$5.95}\n- **Number of invoices:** {28|26}"
    - "German customers were billed €156.48 in all; the typical invoice was roughly {€5.60|€6.60}."
- question: Compare the average order value of members and guests.
  columns: [customer_type, avg_order_value]
  rows: [[member, 84.2], [guest, 61.75]]
  answers:
    - "Members spend {more|less} per order than guests: $84.20 versus {$61.75|$67.15}, a difference of {$22.45|$24.25} (36%)."
    - "The average guest order ({$61.75|$84.20}) is about {27%|37%} {lower|higher} than the average member order."
    - "{Members|Guests} have the higher average order value, at $84.20."
- question: When was the first and the last order?
  columns: [first_order, last_order]
  rows: [["2022-07-04 09:15:00", "2025-05-06 17:40:12"]]
  answers:
    - "The first order was placed on {July 4, 2022|July 14, 2022}, and the most recent one on May 6, {2025|2024}."
    - "Orders run from 2022-07-04 at 9:15 AM to {2025-05-06|2025-06-05} at 5:40 PM."
    - "第一笔订单在2022年7月4日，最后一笔在{2025年5月6日|2025年8月6日}。"
