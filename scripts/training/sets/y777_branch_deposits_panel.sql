-- today: 2025-07-08
-- weight: 3
CREATE TABLE branch_kpi AS SELECT year(d) "Year", month(d) "Period", 'BR'||lpad(b::VARCHAR,3,'0') "Org Unit", ['Ashford','Bayview','Cedar Falls','Downtown','Eastgate','Fairmont','Glenwood','Hillcrest'][b] "Org Unit Name", if(b%2=0,'Southern','Northern') "District", 'K'||k*10 "KPI Code", ['Deposit Balance (EOP)','Loan Originations','Accounts Opened','Accounts Closed','Fee Income','Teller Transactions','Member Complaints','Net Charge-Offs'][k] "KPI Name", ['USD','USD','Count','Count','USD','Count','Count','USD'][k] "UOM", round([42000000,1600000,120,55,38000,5200,9,14000][k]*(.5+rnd(b*10+k,'b'))*(1+m*if(k=6,-.008,.005))*(1+(rnd(m*1000+b*10+k,'n')-.5)*if(k=1,.02,.4)))::BIGINT "Value", if(m=29,'Preliminary','Final') "Data Status" FROM (SELECT m, DATE '2023-01-01'+to_months(m::INT) d FROM range(0,30) t(m)), range(1,9) x(b), range(1,9) y(k) ORDER BY 1,2,3,6;
--? How many accounts did we open last month?
SELECT sum("Value") FROM branch_kpi WHERE "KPI Code"='K30' AND "Year"=2025 AND "Period"=6
--? fee income by branch in 2024
SELECT sum("Value") FROM branch_kpi WHERE "KPI Code"='K50' AND "Year"=2024 GROUP BY "Org Unit"
--? complaints this year
SELECT sum("Value") FROM branch_kpi WHERE "KPI Code"='K70' AND "Year"=2025
--? What are our total deposits now?
SELECT sum("Value") FROM branch_kpi WHERE "KPI Code"='K10' AND "Year"=2025 AND "Period"=6
--? Bayview loan originations in March 2025
SELECT sum("Value") FROM branch_kpi WHERE "KPI Code"='K20' AND "Year"=2025 AND "Period"=3 AND "Org Unit Name"='Bayview'
--? How many branches do we have?
SELECT count(DISTINCT "Org Unit") FROM branch_kpi
--? average monthly teller transactions at Downtown
SELECT avg("Value") FROM branch_kpi WHERE "KPI Code"='K60' AND "Org Unit Name"='Downtown'
--? closed accounts by district
SELECT sum("Value") FROM branch_kpi WHERE "KPI Code"='K40' GROUP BY District
--? How much did we lend last year?
SELECT sum("Value") FROM branch_kpi WHERE "KPI Code"='K20' AND "Year"=2024
--? what have we lost to bad debt this year
SELECT sum("Value") FROM branch_kpi WHERE "KPI Code"='K80' AND "Year"=2025
--? Which branch has the busiest counter?
/*first*/ SELECT "Org Unit Name" FROM branch_kpi WHERE "KPI Code"='K60' GROUP BY 1 ORDER BY sum("Value") DESC
--? where are customers most unhappy?
/*first*/ SELECT "Org Unit Name" FROM branch_kpi WHERE "KPI Code"='K70' GROUP BY 1 ORDER BY sum("Value") DESC
--? What share of fee income comes from the Northern district?
/*among*/ SELECT sum("Value") FILTER(District='Northern')/sum("Value") FROM branch_kpi WHERE "KPI Code"='K50'
--? charge-offs as a percent of originations in 2024
SELECT sum("Value") FILTER("KPI Code"='K80')/sum("Value") FILTER("KPI Code"='K20') FROM branch_kpi WHERE "Year"=2024
--? Eastgate's share of new accounts this year
/*among*/ SELECT sum("Value") FILTER("Org Unit Name"='Eastgate')/sum("Value") FROM branch_kpi WHERE "KPI Code"='K30' AND "Year"=2025
--? deposits by month this year
SELECT sum("Value") FROM branch_kpi WHERE "KPI Code"='K10' AND "Year"=2025 GROUP BY "Period"
--? How much did fee income grow from 2023 to 2024?
/*among*/ SELECT sum("Value") FROM branch_kpi WHERE "KPI Code"='K50' AND "Year"<2025 GROUP BY "Year"
/*among*/ SELECT sum(if("Year"=2024,1,-1)*"Value") FROM branch_kpi WHERE "KPI Code"='K50' AND "Year"<2025
/*among*/ SELECT sum("Value") FILTER("Year"=2024)/sum("Value") FILTER("Year"=2023)-1 FROM branch_kpi WHERE "KPI Code"='K50'
--? accounts opened vs closed in 2025
/*among*/ SELECT sum("Value") FROM branch_kpi WHERE "KPI Code" IN ('K30','K40') AND "Year"=2025 GROUP BY "KPI Code"
--? top 3 branches for loans this year
SELECT "Org Unit Name" FROM branch_kpi WHERE "KPI Code"='K20' AND "Year"=2025 GROUP BY 1 ORDER BY sum("Value") DESC LIMIT 3
--? Which branch has the lowest deposits?
/*first*/ SELECT "Org Unit Name" FROM branch_kpi WHERE "KPI Code"='K10' AND "Year"=2025 AND "Period"=6 ORDER BY "Value"
--? How many accounts did we open last month? >> and closed?
SELECT sum("Value") FROM branch_kpi WHERE "KPI Code"='K40' AND "Year"=2025 AND "Period"=6
--? complaints this year >> per branch
SELECT sum("Value") FROM branch_kpi WHERE "KPI Code"='K70' AND "Year"=2025 GROUP BY "Org Unit"
--? Bayview loan originations in March 2025 >> what about Glenwood
SELECT sum("Value") FROM branch_kpi WHERE "KPI Code"='K20' AND "Year"=2025 AND "Period"=3 AND "Org Unit Name"='Glenwood'
--? ATM withdrawals last month
--? How many staff work at Hillcrest?
