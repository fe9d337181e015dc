-- today: 2025-09-02
-- weight: 3
CREATE TABLE insurer_report AS SELECT ['Aldgate','Beacon','Corvus','Dunmore','Everly','Fortis Oak','Granite','Halcyon','Ironside','Juno','Keystone','Lantern','Mariner','Northstar'][i%14+1] AS "Insurer", ['Motor','Home','Travel','Pet','Health'][i//14%5+1] AS "Product line", 2022+i//70 AS "Reporting year", (num(i%70,'p',20000,400000)*(0.9+rnd(i,'852s1')*(1.15-0.9)))::INT AS "Policies in force (no.)", round("Policies in force (no.)"*(0.25+rnd(i,'852s2')*(0.6-0.25))) AS "Gross written premium (£000)", ("Policies in force (no.)"*(0.05+rnd(i,'852s3')*(0.14-0.05)))::INT AS "Claims received (no.)", ("Claims received (no.)"*(0.74+rnd(i,'852s4')*(0.97-0.74)))::INT AS "Claims accepted (no.)", "Claims received (no.)"-"Claims accepted (no.)" AS "Claims rejected (no.)", round("Gross written premium (£000)"*(0.45+rnd(i,'852s5')*(0.85-0.45))) AS "Claims paid (£000)", num(i,'852s0',8,64) AS "Median days to settle", ("Claims received (no.)"*(0.02+rnd(i,'852s6')*(0.08-0.02)))::INT AS "Complaints (no.)", ("Complaints (no.)"*(0.2+rnd(i,'852s7')*(0.5-0.2)))::INT AS "Complaints upheld (no.)", round((6+rnd(i,'852s8')*(9.4-6)),1) AS "Satisfaction score (out of 10)" FROM range(210) t(i);
--? Claims received in 2024
SELECT sum("Claims received (no.)") FROM insurer_report WHERE "Reporting year"=2024
--? Claims received in 2024 >> by product line
SELECT sum("Claims received (no.)") FROM insurer_report WHERE "Reporting year"=2024 GROUP BY "Product line"
--? How many complaints did Beacon get last year?
SELECT sum("Complaints (no.)") FROM insurer_report WHERE "Reporting year"=2024 AND "Insurer"='Beacon'
--? How many complaints did Beacon get last year? >> how many were upheld?
SELECT sum("Complaints upheld (no.)") FROM insurer_report WHERE "Reporting year"=2024 AND "Insurer"='Beacon'
--? motor premium in 2023
SELECT sum("Gross written premium (£000)") FROM insurer_report WHERE "Reporting year"=2023 AND "Product line"='Motor'
SELECT sum("Gross written premium (£000)")*1000 FROM insurer_report WHERE "Reporting year"=2023 AND "Product line"='Motor'
--? Pet policies in force in 2024
SELECT sum("Policies in force (no.)") FROM insurer_report WHERE "Reporting year"=2024 AND "Product line"='Pet'
--? Average satisfaction by insurer
SELECT avg("Satisfaction score (out of 10)") FROM insurer_report GROUP BY "Insurer"
--? How many insurers are there?
SELECT count(DISTINCT "Insurer") FROM insurer_report
--? Rejected travel claims in 2022
SELECT sum("Claims rejected (no.)") FROM insurer_report WHERE "Reporting year"=2022 AND "Product line"='Travel'
--? Days to settle for Juno home insurance in 2024
SELECT "Median days to settle" FROM insurer_report WHERE "Reporting year"=2024 AND "Product line"='Home' AND "Insurer"='Juno'
--? claims paid by year
SELECT sum("Claims paid (£000)") FROM insurer_report GROUP BY "Reporting year"
SELECT sum("Claims paid (£000)")*1000 FROM insurer_report GROUP BY "Reporting year"
--? Accepted claims at Granite
SELECT sum("Claims accepted (no.)") FROM insurer_report WHERE "Insurer"='Granite'
--? Which insurers scored above 8 for health in 2024?
SELECT "Insurer" FROM insurer_report WHERE "Reporting year"=2024 AND "Product line"='Health' AND "Satisfaction score (out of 10)">8
--? Who has the happiest customers?
/*first*/ SELECT "Insurer" FROM insurer_report GROUP BY 1 ORDER BY avg("Satisfaction score (out of 10)") DESC NULLS LAST
/*first*/ SELECT "Insurer" FROM insurer_report WHERE "Reporting year"=2024 GROUP BY 1 ORDER BY avg("Satisfaction score (out of 10)") DESC NULLS LAST
--? What was the loss ratio in 2024?
/*among*/ SELECT sum("Claims paid (£000)")/sum("Gross written premium (£000)") FROM insurer_report WHERE "Reporting year"=2024
--? Claim acceptance rate by product
SELECT sum("Claims accepted (no.)")/sum("Claims received (no.)") FROM insurer_report GROUP BY "Product line"
--? What percent of complaints are upheld?
/*among*/ SELECT sum("Complaints upheld (no.)")/sum("Complaints (no.)") FROM insurer_report
--? Corvus share of premium in 2024
/*among*/ SELECT sum("Gross written premium (£000)") FILTER("Insurer"='Corvus')/sum("Gross written premium (£000)") FROM insurer_report WHERE "Reporting year"=2024
--? complaints per 1,000 policies in 2024
/*among*/ SELECT 1000*sum("Complaints (no.)")/sum("Policies in force (no.)") FROM insurer_report WHERE "Reporting year"=2024
--? Premium growth from 2022 to 2024
/*among*/ SELECT (SELECT sum("Gross written premium (£000)") FROM insurer_report WHERE "Reporting year"=2022), (SELECT sum("Gross written premium (£000)") FROM insurer_report WHERE "Reporting year"=2024)
/*among*/ SELECT (SELECT sum("Gross written premium (£000)") FROM insurer_report WHERE "Reporting year"=2024)-(SELECT sum("Gross written premium (£000)") FROM insurer_report WHERE "Reporting year"=2022)
/*among*/ SELECT (SELECT sum("Gross written premium (£000)") FROM insurer_report WHERE "Reporting year"=2024)/(SELECT sum("Gross written premium (£000)") FROM insurer_report WHERE "Reporting year"=2022)-1
--? Complaints trend for Mariner
SELECT sum("Complaints (no.)") FROM insurer_report WHERE "Insurer"='Mariner' GROUP BY "Reporting year"
--? Motor vs home claims received last year
/*among*/ SELECT (SELECT sum("Claims received (no.)") FROM insurer_report WHERE "Product line"='Motor' AND "Reporting year"=2024), (SELECT sum("Claims received (no.)") FROM insurer_report WHERE "Product line"='Home' AND "Reporting year"=2024)
/*among*/ SELECT (SELECT sum("Claims received (no.)") FROM insurer_report WHERE "Product line"='Motor' AND "Reporting year"=2024)-(SELECT sum("Claims received (no.)") FROM insurer_report WHERE "Product line"='Home' AND "Reporting year"=2024)
--? Does Everly settle faster than Lantern?
/*among*/ SELECT (SELECT avg("Median days to settle") FROM insurer_report WHERE "Insurer"='Everly'), (SELECT avg("Median days to settle") FROM insurer_report WHERE "Insurer"='Lantern')
/*among*/ SELECT (SELECT avg("Median days to settle") FROM insurer_report WHERE "Insurer"='Everly')-(SELECT avg("Median days to settle") FROM insurer_report WHERE "Insurer"='Lantern')
/*among*/ SELECT (SELECT avg("Median days to settle") FROM insurer_report WHERE "Insurer"='Everly' AND "Reporting year"=2024), (SELECT avg("Median days to settle") FROM insurer_report WHERE "Insurer"='Lantern' AND "Reporting year"=2024)
/*among*/ SELECT (SELECT avg("Median days to settle") FROM insurer_report WHERE "Insurer"='Everly' AND "Reporting year"=2024)-(SELECT avg("Median days to settle") FROM insurer_report WHERE "Insurer"='Lantern' AND "Reporting year"=2024)
--? Top 5 insurers by premium in 2024
SELECT "Insurer" FROM insurer_report WHERE "Reporting year"=2024 GROUP BY 1 ORDER BY sum("Gross written premium (£000)") DESC NULLS LAST LIMIT 5
--? Top 5 insurers by premium in 2024 >> motor only
SELECT "Insurer" FROM insurer_report WHERE "Reporting year"=2024 AND "Product line"='Motor' GROUP BY 1 ORDER BY sum("Gross written premium (£000)") DESC NULLS LAST LIMIT 5
--? Which insurer rejects the highest share of claims?
/*first*/ SELECT "Insurer" FROM insurer_report GROUP BY 1 ORDER BY sum("Claims rejected (no.)")/sum("Claims received (no.)") DESC NULLS LAST
--? Which product gets the fewest complaints?
/*first*/ SELECT "Product line" FROM insurer_report GROUP BY 1 ORDER BY sum("Complaints (no.)") NULLS LAST
--? Who had the most policies in 2023?
/*first*/ SELECT "Insurer" FROM insurer_report WHERE "Reporting year"=2023 GROUP BY 1 ORDER BY sum("Policies in force (no.)") DESC NULLS LAST
--? How many claims were fraudulent?
--? life insurance premium in 2024
