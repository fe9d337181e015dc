-- today: 2024-11-12
CREATE TABLE charities AS SELECT 1100000+i*37 AS "Charity Number", ['Ashdown','Beacon','Calder','Dovedale','Elmwood','Fairhaven','Greenway','Harbour','Ivybridge','Kingsmead','Lantern','Millbrook','Newlands','Oakfield','Pennine','Riverside','St Anne','Thornbury','Upland','Westgate'][1+i%20]||' '||['Community','Heritage','Family','Hope','Jubilee'][1+(i//20)%5]||' '||['Trust','Foundation','Society','Fund'][1+i//100] AS "Charity Name", pick(i,'t',['CIO','Charitable company','Trust','Unincorporated']) AS "Legal Form", pick(i,'c',['Education','Poverty relief','Health','Religion','Arts','Animals','Environment']) AS "Main Cause", pick(i,'r',['London','South East','North West','Yorkshire','West Midlands','Wales','North East']) AS "Region", DATE '1995-01-01'+num(i,'d',0,8700)::INT AS "Date Registered", CASE WHEN rnd(i,'x')<0.13 THEN DATE '2022-06-01'+num(i,'xx',0,880)::INT END AS "Date Removed", CASE WHEN "Date Removed" IS NULL THEN 'Registered' ELSE 'Removed' END AS "Status", num(i,'tr',3,14) AS "Trustees", CASE WHEN rnd(i,'g')<0.68 THEN 'Yes' ELSE 'No' END AS "Gift Aid" FROM range(400) t(i);
CREATE TABLE annual_returns AS SELECT "Charity Number" AS charity_number, y AS fin_year, make_date(y,12,31)+300 AS due_date, due_date+num(k,'l',-140,14)::INT AS date_received, (b*(0.3+rnd(k,'a')*0.4))::BIGINT AS income_donations, (b*rnd(k,'b')*0.4)::BIGINT AS income_grants, (b*rnd(k,'c')*0.2)::BIGINT AS income_trading, income_donations+income_grants+income_trading AS total_income, (total_income*(0.75+rnd(k,'e')*0.4))::BIGINT AS total_expenditure, (total_expenditure*rnd(k,'f')*0.18)::BIGINT AS fundraising_costs, (b*(0.2+rnd(k,'r')))::BIGINT AS reserves, (b/70000)::INT AS employees, CASE WHEN rnd(k,'vv')>0.08 THEN num(k,'v',0,120) END AS volunteers FROM (SELECT *, "Charity Number"*10000::BIGINT+y AS k, exp(9.5+rnd("Charity Number",'z')*5.5)*(1+(y-2019)*0.04) AS b FROM charities, range(2019,2024) t(y) WHERE "Date Removed" IS NULL OR year("Date Removed")>y+1);
--? total income in 2023
SELECT sum(total_income) FROM annual_returns WHERE fin_year=2023
--? how many charities have been removed
SELECT count(*) FROM charities WHERE Status='Removed'
--? charities per region
SELECT count(*) FROM charities GROUP BY Region
SELECT count(*) FROM charities WHERE Status='Registered' GROUP BY Region
--? top 10 charities by income 2023
SELECT "Charity Name" FROM charities JOIN annual_returns ON "Charity Number"=charity_number WHERE fin_year=2023 ORDER BY total_income DESC LIMIT 10
SELECT total_income FROM annual_returns WHERE fin_year=2023 ORDER BY 1 DESC LIMIT 10
--? When was Beacon Heritage Trust registered?
SELECT "Date Registered" FROM charities WHERE "Charity Name"='Beacon Heritage Trust'
--? spending by cause in 2022
SELECT sum(total_expenditure) FROM charities JOIN annual_returns ON "Charity Number"=charity_number WHERE fin_year=2022 GROUP BY "Main Cause"
--? average number of trustees for a CIO
SELECT avg(Trustees) FROM charities WHERE "Legal Form"='CIO'
--? donations to animal charities in 2021
SELECT sum(income_donations) FROM charities JOIN annual_returns ON "Charity Number"=charity_number WHERE fin_year=2021 AND "Main Cause"='Animals'
--? which is the oldest charity
/*first*/ SELECT "Charity Name" FROM charities ORDER BY "Date Registered"
--? How many staff did London charities employ in 2023?
SELECT sum(employees) FROM charities JOIN annual_returns ON "Charity Number"=charity_number WHERE fin_year=2023 AND Region='London'
--? median reserves 2023
SELECT median(reserves) FROM annual_returns WHERE fin_year=2023
--? how many charities were registered in 2015
SELECT count(*) FROM charities WHERE year("Date Registered")=2015
--? which region got the most grant income
/*first*/ SELECT Region FROM charities JOIN annual_returns ON "Charity Number"=charity_number GROUP BY 1 ORDER BY sum(income_grants) DESC
--? number of charities with income over £1m in 2022
SELECT count(*) FROM annual_returns WHERE fin_year=2022 AND total_income>1e6
--? what proportion of charities use gift aid
/*among*/ SELECT avg(("Gift Aid"='Yes')::INT) FROM charities
--? fundraising costs as a % of expenditure
/*among*/ SELECT sum(fundraising_costs)/sum(total_expenditure) FROM annual_returns
--? income growth 2019 to 2023
/*among*/ SELECT sum(total_income) FILTER(fin_year=2023)/sum(total_income) FILTER(fin_year=2019)-1 FROM annual_returns
/*among*/ SELECT sum(total_income) FILTER(fin_year=2023)-sum(total_income) FILTER(fin_year=2019) FROM annual_returns
--? volunteer numbers year by year
SELECT sum(volunteers) FROM annual_returns GROUP BY fin_year
--? donations vs grants in 2023
/*among*/ SELECT sum(income_donations),sum(income_grants) FROM annual_returns WHERE fin_year=2023
--? income per employee in 2022
SELECT sum(total_income)/sum(employees) FROM annual_returns WHERE fin_year=2022
--? how many charities spent more than their income in 2023
SELECT count(*) FROM annual_returns WHERE fin_year=2023 AND total_expenditure>total_income
--? how many returns were received after the due date
SELECT count(*) FROM annual_returns WHERE date_received>due_date
--? average days between registration and removal
SELECT avg("Date Removed"-"Date Registered") FROM charities
--? how many charities filed late more than once
SELECT count(*) FROM (SELECT 1 FROM annual_returns WHERE date_received>due_date GROUP BY charity_number HAVING count(*)>1)
--? total expenditure in 2023 >> just Wales
SELECT sum(total_expenditure) FROM charities JOIN annual_returns ON "Charity Number"=charity_number WHERE fin_year=2023 AND Region='Wales'
--? how many health charities are there >> and arts?
SELECT count(*) FROM charities WHERE "Main Cause"='Arts'
--? total trading income >> by year
SELECT sum(income_trading) FROM annual_returns GROUP BY fin_year
--? average chief executive salary
--? how many trustees are women
--? total income of Scottish charities
