-- today: 2025-02-20
-- weight: 3
-- offers: false
CREATE TABLE accounts AS SELECT 10007000+u AS "Provider Ref", CASE WHEN u<22 THEN 'University of '||n ELSE n||' Metropolitan University' END AS "Institution", pick(u,'r',['London','North West','South East','Midlands','Scotland','Wales']) AS "Region", pick(u,'g',['Modern','Research intensive','Specialist']) AS "Peer Group", y AS "Year", round(num(u,'s',3000,30000)*(1+(y-2016)*(rnd(u,'g2')*0.05-0.01)))::INT AS "Students (FTE)", round("Students (FTE)"*(0.06+rnd(u,'i')*0.3+(y-2016)*0.008))::INT AS "International Students (FTE)", round("Students (FTE)"*(0.08+rnd(u,'t')*0.06))::INT AS "Staff (FTE)", round("Students (FTE)"*8700+"International Students (FTE)"*9500,-3)::BIGINT AS "Tuition Fees (£)", round("Tuition Fees (£)"*CASE WHEN "Peer Group"='Research intensive' THEN 0.5 ELSE 0.07 END*(0.7+rnd(u*9999+y,'r')*0.6),-3)::BIGINT AS "Research Grants (£)", round("Tuition Fees (£)"*rnd(u*9999+y,'d')*0.03,-3)::BIGINT AS "Donations (£)", round(("Tuition Fees (£)"+"Research Grants (£)"+"Donations (£)")*1.25,-3)::BIGINT AS "Total Income (£)", round("Total Income (£)"*(0.48+rnd(u*9999+y,'c')*0.12),-3)::BIGINT AS "Staff Costs (£)", round("Total Income (£)"*(0.9+rnd(u*9999+y,'e')*0.13+(y-2016)*0.004),-3)::BIGINT AS "Total Expenditure (£)", "Total Income (£)"-"Total Expenditure (£)" AS "Surplus/Deficit (£)", round("Total Income (£)"*rnd(u,'b')*0.7,-3)::BIGINT AS "External Borrowing (£)", num(u,'v',190000,420000)+(y-2016)*7000 AS "Vice-Chancellor Remuneration (£)" FROM (SELECT u, ['Aldwick','Barrow','Chelston','Dunholm','Elmstead','Farnley','Glenmore','Harwell','Inverly','Kelby','Lynmouth','Marden','Norbury','Oakham','Penrith','Redcliffe','Selby','Thornton','Ulverton','Wexcombe','Yarrow','Amberley','Brackley','Corby','Denby','Eskdale','Fenton','Garside','Halton','Irwell','Kenley','Ludlow','Morley','Newby'][u+1] n FROM range(0,34) a(u)), range(2016,2025) b(y) ORDER BY 1,5;
--? Total income in 2024
SELECT sum("Total Income (£)") FROM accounts WHERE Year=2024
--? tuition fees by region last year
SELECT sum("Tuition Fees (£)") FROM accounts WHERE Year=2024 GROUP BY Region
--? How many universities are in London?
SELECT count(DISTINCT Institution) FROM accounts WHERE Region='London'
--? Average vice-chancellor pay in 2024
SELECT avg("Vice-Chancellor Remuneration (£)") FROM accounts WHERE Year=2024
--? how many students did Harwell have in 2022
SELECT "Students (FTE)" FROM accounts WHERE Year=2022 AND Institution LIKE '%Harwell'
--? Research grants since 2020
SELECT sum("Research Grants (£)") FROM accounts WHERE Year>=2020
--? donations by peer group in 2023
SELECT sum("Donations (£)") FROM accounts WHERE Year=2023 GROUP BY "Peer Group"
--? How many unis were in the red last year?
SELECT count(*) FROM accounts WHERE Year=2024 AND "Surplus/Deficit (£)"<0
--? Who is deepest in debt?
/*first*/ SELECT Institution FROM accounts WHERE Year=2024 ORDER BY "External Borrowing (£)" DESC
--? what was the wage bill in 2024?
SELECT sum("Staff Costs (£)") FROM accounts WHERE Year=2024
--? Which uni has the best paid boss?
/*first*/ SELECT Institution FROM accounts WHERE Year=2024 ORDER BY "Vice-Chancellor Remuneration (£)" DESC
--? How many people work at Selby?
SELECT "Staff (FTE)" FROM accounts WHERE Year=2024 AND Institution LIKE '%Selby'
--? What share of students were international in 2024?
/*among*/ SELECT sum("International Students (FTE)")/sum("Students (FTE)") FROM accounts WHERE Year=2024
--? staff costs as a percent of income by year
SELECT sum("Staff Costs (£)")/sum("Total Income (£)") FROM accounts GROUP BY Year
--? Student to staff ratio in Scotland in 2024
SELECT sum("Students (FTE)")/sum("Staff (FTE)") FROM accounts WHERE Year=2024 AND Region='Scotland'
SELECT avg("Students (FTE)"/"Staff (FTE)") FROM accounts WHERE Year=2024 AND Region='Scotland'
--? international students over time
SELECT sum("International Students (FTE)") FROM accounts GROUP BY Year
--? How much did fee income grow between 2019 and 2024?
/*among*/ SELECT sum("Tuition Fees (£)") FILTER (Year=2024)-sum("Tuition Fees (£)") FILTER (Year=2019) FROM accounts
/*among*/ SELECT sum("Tuition Fees (£)") FILTER (Year=2024)/sum("Tuition Fees (£)") FILTER (Year=2019)-1 FROM accounts
/*among*/ SELECT sum("Tuition Fees (£)") FROM accounts WHERE Year IN (2019,2024) GROUP BY Year
--? Did Aldwick spend more than Barrow in 2024?
/*among*/ SELECT "Total Expenditure (£)" FROM accounts WHERE Year=2024 AND Institution IN ('University of Aldwick','University of Barrow')
--? Top 5 universities by research grants in 2024
SELECT Institution FROM accounts WHERE Year=2024 ORDER BY "Research Grants (£)" DESC LIMIT 5
--? Who had the biggest deficit in 2023?
/*first*/ SELECT Institution FROM accounts WHERE Year=2023 ORDER BY "Surplus/Deficit (£)"
--? Total income in 2024 >> and expenditure?
SELECT sum("Total Expenditure (£)") FROM accounts WHERE Year=2024
--? Top 5 universities by research grants in 2024 >> how much is that together?
SELECT sum(x) FROM (SELECT "Research Grants (£)" x FROM accounts WHERE Year=2024 ORDER BY 1 DESC LIMIT 5)
--? Average vice-chancellor pay in 2024 >> what about 2016
SELECT avg("Vice-Chancellor Remuneration (£)") FROM accounts WHERE Year=2016
--? How many students come from China?
--? dropout rate by university
