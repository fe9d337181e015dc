-- today: 2024-07-15
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE _b AS SELECT y,d,c,round([2400,700,380,260,520,90][c]*[3,2.2,1.7,0.8,0.5,0.6,0.9,0.4][d]*(0.7+0.6*rnd(d*10+c,'b'))*1.04**(y-2020))::INT b,round(b*(0.98+0.07*rnd(y*100+d*10+c,'r')))::INT r,round(b*[1.08,1.05,0.94,0.97,0.92,0.9,1.1,0.95][d]*(0.92+0.16*rnd(y*100+d*10+c,'a')))::INT a FROM range(2020,2025) t(y),range(1,9) u(d),range(1,7) v(c);
CREATE TABLE city_budget AS SELECT y "Fiscal Year",100+d*10 "Dept Code",['Police','Fire','Streets','Parks','Library','Planning','Sanitation','City Clerk'][d] "Department",coalesce(['Personnel','Benefits','Contracts','Supplies','Capital','Utilities'][c],'Total') "Category",sum(b) "Budget ($000)",sum(a) "Actual ($000)",sum(b-a) "Variance ($000)",round(100*sum(a)/sum(b),1) "% Spent" FROM _b GROUP BY GROUPING SETS ((y,d,c),(y,d)) ORDER BY y,d,c NULLS LAST;
--? What was the total budget for 2024?
SELECT sum("Budget ($000)") FROM city_budget WHERE Category<>'Total' AND "Fiscal Year"=2024
SELECT sum("Budget ($000)")*1000 FROM city_budget WHERE Category<>'Total' AND "Fiscal Year"=2024
--? How much did Police spend in 2023?
SELECT "Actual ($000)" FROM city_budget WHERE Category='Total' AND "Fiscal Year"=2023 AND Department='Police'
SELECT "Actual ($000)"*1000 FROM city_budget WHERE Category='Total' AND "Fiscal Year"=2023 AND Department='Police'
--? 2024 spending by department
SELECT "Actual ($000)" FROM city_budget WHERE Category='Total' AND "Fiscal Year"=2024
SELECT "Actual ($000)"*1000 FROM city_budget WHERE Category='Total' AND "Fiscal Year"=2024
--? budget by category 2024
SELECT sum("Budget ($000)") FROM city_budget WHERE Category<>'Total' AND "Fiscal Year"=2024 GROUP BY Category
SELECT sum("Budget ($000)")*1000 FROM city_budget WHERE Category<>'Total' AND "Fiscal Year"=2024 GROUP BY Category
--? Spend on contracts in 2022
SELECT sum("Actual ($000)") FROM city_budget WHERE Category='Contracts' AND "Fiscal Year"=2022
SELECT sum("Actual ($000)")*1000 FROM city_budget WHERE Category='Contracts' AND "Fiscal Year"=2022
--? How many departments are there?
SELECT count(DISTINCT Department) FROM city_budget
--? Fire variance for 2024
SELECT "Variance ($000)" FROM city_budget WHERE Category='Total' AND "Fiscal Year"=2024 AND Department='Fire'
SELECT "Variance ($000)"*1000 FROM city_budget WHERE Category='Total' AND "Fiscal Year"=2024 AND Department='Fire'
--? Who blew their budget in 2024?
SELECT Department FROM city_budget WHERE Category='Total' AND "Fiscal Year"=2024 AND "Variance ($000)"<0
--? what did trash collection cost us in 2024?
SELECT "Actual ($000)" FROM city_budget WHERE Category='Total' AND "Fiscal Year"=2024 AND Department='Sanitation'
SELECT "Actual ($000)"*1000 FROM city_budget WHERE Category='Total' AND "Fiscal Year"=2024 AND Department='Sanitation'
--? How much did the library have left over in 2023?
SELECT "Variance ($000)" FROM city_budget WHERE Category='Total' AND "Fiscal Year"=2023 AND Department='Library'
SELECT "Variance ($000)"*1000 FROM city_budget WHERE Category='Total' AND "Fiscal Year"=2023 AND Department='Library'
--? capex in 2021
SELECT sum("Actual ($000)") FROM city_budget WHERE Category='Capital' AND "Fiscal Year"=2021
SELECT sum("Actual ($000)")*1000 FROM city_budget WHERE Category='Capital' AND "Fiscal Year"=2021
--? Which departments cost over $5 million in 2024?
SELECT Department FROM city_budget WHERE Category='Total' AND "Fiscal Year"=2024 AND "Actual ($000)">5000
--? What percent of the 2024 budget did we spend?
/*among*/ SELECT sum("Actual ($000)")/sum("Budget ($000)") FROM city_budget WHERE Category='Total' AND "Fiscal Year"=2024
--? personnel as a share of spending in 2024
/*among*/ SELECT sum("Actual ($000)") FILTER(Category='Personnel')/sum("Actual ($000)") FROM city_budget WHERE Category<>'Total' AND "Fiscal Year"=2024
--? What share of the 2023 budget went to Police?
/*among*/ SELECT sum("Budget ($000)") FILTER(Department='Police')/sum("Budget ($000)") FROM city_budget WHERE Category='Total' AND "Fiscal Year"=2023
--? Spending by year
SELECT sum("Actual ($000)") FROM city_budget WHERE Category='Total' GROUP BY "Fiscal Year"
SELECT sum("Actual ($000)")*1000 FROM city_budget WHERE Category='Total' GROUP BY "Fiscal Year"
--? Parks budget vs actual 2024
/*among*/ SELECT "Budget ($000)","Actual ($000)" FROM city_budget WHERE Category='Total' AND "Fiscal Year"=2024 AND Department='Parks'
/*among*/ SELECT "Budget ($000)"*1000,"Actual ($000)"*1000 FROM city_budget WHERE Category='Total' AND "Fiscal Year"=2024 AND Department='Parks'
--? By what percent did the budget grow from 2020 to 2024?
/*among*/ SELECT sum("Budget ($000)") FILTER("Fiscal Year"=2024)/sum("Budget ($000)") FILTER("Fiscal Year"=2020)-1 FROM city_budget WHERE Category='Total'
--? What's our biggest spending category?
/*first*/ SELECT Category FROM city_budget WHERE Category<>'Total' GROUP BY 1 ORDER BY sum("Actual ($000)") DESC
--? Which department overspent the most in 2023?
/*first*/ SELECT Department FROM city_budget WHERE Category='Total' AND "Fiscal Year"=2023 ORDER BY "Variance ($000)"
/*first*/ SELECT Department FROM city_budget WHERE Category='Total' AND "Fiscal Year"=2023 ORDER BY "% Spent" DESC
--? What was the total budget for 2024? >> and what did we actually spend?
/*among*/ SELECT sum("Actual ($000)") FROM city_budget WHERE Category='Total' AND "Fiscal Year"=2024
/*among*/ SELECT sum("Actual ($000)")*1000 FROM city_budget WHERE Category='Total' AND "Fiscal Year"=2024
--? How much did Police spend in 2023? >> break it down by category
SELECT "Actual ($000)" FROM city_budget WHERE Category<>'Total' AND "Fiscal Year"=2023 AND Department='Police'
SELECT "Actual ($000)"*1000 FROM city_budget WHERE Category<>'Total' AND "Fiscal Year"=2023 AND Department='Police'
--? Spend on contracts in 2022 >> Streets only
SELECT "Actual ($000)" FROM city_budget WHERE Category='Contracts' AND "Fiscal Year"=2022 AND Department='Streets'
SELECT "Actual ($000)"*1000 FROM city_budget WHERE Category='Contracts' AND "Fiscal Year"=2022 AND Department='Streets'
--? How much property tax did we collect in 2024?
--? What did we spend in March 2024?
