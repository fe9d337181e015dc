-- today: 2025-04-14
-- weight: 3
CREATE TABLE expenditure_by_programme AS SELECT y "Financial Year",m Ministry,p Programme,e "Economic Type",if(e='Buildings and equipment','Capital','Current') "Capital/Current",f "Funding Source",s "Budget Stage",round(b*ew*fw*(0.4+1.2*rnd(p||e,'a'))*1.04**(y-2019)*(0.92+0.16*rnd(concat(p,e,y,f),'y'))*CASE s WHEN 'Approved budget' THEN 1 ELSE 0.86+0.14*rnd(m,'o')+0.14*rnd(concat(p,e,y,f),'x') END)::INT "Amount (EUR thousand)" FROM (VALUES ('Health','Hospitals',900000),('Health','Primary care',380000),('Health','Mental health',120000),('Education','Primary schools',420000),('Education','Secondary schools',460000),('Education','Universities',260000),('Transport','Roads',240000),('Transport','Railways',190000),('Justice','Police',210000),('Justice','Prisons',70000),('Justice','Courts',45000),('Defence','Army',170000),('Defence','Navy',90000),('Culture','Museums and libraries',28000),('Culture','Sport',19000)) a(m,p,b),(VALUES ('Compensation of employees',1.0),('Goods and services',0.5),('Grants and subsidies',0.25),('Buildings and equipment',0.3)) c(e,ew),(VALUES ('National',1.0),('EU funds',0.08)) d(f,fw),(VALUES ('Approved budget'),('Actual')) g(s),range(2019,2026) h(y) WHERE NOT (y=2025 AND s='Actual') ORDER BY 1,2,3,4,6,7 DESC;
--? How much did we spend in 2024?
SELECT sum("Amount (EUR thousand)") FROM expenditure_by_programme WHERE "Financial Year"=2024 AND "Budget Stage"='Actual'
SELECT sum("Amount (EUR thousand)")*1000 FROM expenditure_by_programme WHERE "Financial Year"=2024 AND "Budget Stage"='Actual'
--? This year's budget by ministry
SELECT sum("Amount (EUR thousand)") FROM expenditure_by_programme WHERE "Financial Year"=2025 GROUP BY Ministry
SELECT sum("Amount (EUR thousand)")*1000 FROM expenditure_by_programme WHERE "Financial Year"=2025 GROUP BY Ministry
--? actual spending on hospitals in 2023
SELECT sum("Amount (EUR thousand)") FROM expenditure_by_programme WHERE "Financial Year"=2023 AND "Budget Stage"='Actual' AND Programme='Hospitals'
SELECT sum("Amount (EUR thousand)")*1000 FROM expenditure_by_programme WHERE "Financial Year"=2023 AND "Budget Stage"='Actual' AND Programme='Hospitals'
--? What was the Defence budget for 2022?
SELECT sum("Amount (EUR thousand)") FROM expenditure_by_programme WHERE "Financial Year"=2022 AND "Budget Stage"<>'Actual' AND Ministry='Defence'
SELECT sum("Amount (EUR thousand)")*1000 FROM expenditure_by_programme WHERE "Financial Year"=2022 AND "Budget Stage"<>'Actual' AND Ministry='Defence'
--? How many programmes does Justice run?
SELECT count(DISTINCT Programme) FROM expenditure_by_programme WHERE Ministry='Justice'
--? education spending by programme last year
SELECT sum("Amount (EUR thousand)") FROM expenditure_by_programme WHERE "Financial Year"=2024 AND "Budget Stage"='Actual' AND Ministry='Education' GROUP BY Programme
SELECT sum("Amount (EUR thousand)")*1000 FROM expenditure_by_programme WHERE "Financial Year"=2024 AND "Budget Stage"='Actual' AND Ministry='Education' GROUP BY Programme
--? grants paid out in 2021
SELECT sum("Amount (EUR thousand)") FROM expenditure_by_programme WHERE "Financial Year"=2021 AND "Budget Stage"='Actual' AND "Economic Type" LIKE 'Grants%'
SELECT sum("Amount (EUR thousand)")*1000 FROM expenditure_by_programme WHERE "Financial Year"=2021 AND "Budget Stage"='Actual' AND "Economic Type" LIKE 'Grants%'
--? What was the wage bill last year?
SELECT sum("Amount (EUR thousand)") FROM expenditure_by_programme WHERE "Financial Year"=2024 AND "Budget Stage"='Actual' AND "Economic Type" LIKE 'Comp%'
SELECT sum("Amount (EUR thousand)")*1000 FROM expenditure_by_programme WHERE "Financial Year"=2024 AND "Budget Stage"='Actual' AND "Economic Type" LIKE 'Comp%'
--? which departments overspent in 2024?
SELECT Ministry FROM expenditure_by_programme WHERE "Financial Year"=2024 GROUP BY 1 HAVING sum(if("Budget Stage"='Actual',1,-1)*"Amount (EUR thousand)")>0
--? what did jails cost us in 2023
SELECT sum("Amount (EUR thousand)") FROM expenditure_by_programme WHERE "Financial Year"=2023 AND "Budget Stage"='Actual' AND Programme='Prisons'
SELECT sum("Amount (EUR thousand)")*1000 FROM expenditure_by_programme WHERE "Financial Year"=2023 AND "Budget Stage"='Actual' AND Programme='Prisons'
--? How much capex is planned for 2025?
SELECT sum("Amount (EUR thousand)") FROM expenditure_by_programme WHERE "Financial Year"=2025 AND "Capital/Current"='Capital'
SELECT sum("Amount (EUR thousand)")*1000 FROM expenditure_by_programme WHERE "Financial Year"=2025 AND "Capital/Current"='Capital'
--? How much Brussels money did we use in 2022?
SELECT sum("Amount (EUR thousand)") FROM expenditure_by_programme WHERE "Financial Year"=2022 AND "Budget Stage"='Actual' AND "Funding Source"='EU funds'
SELECT sum("Amount (EUR thousand)")*1000 FROM expenditure_by_programme WHERE "Financial Year"=2022 AND "Budget Stage"='Actual' AND "Funding Source"='EU funds'
--? Health's share of spending in 2024
/*among*/ SELECT sum("Amount (EUR thousand)") FILTER (Ministry='Health')/sum("Amount (EUR thousand)") FROM expenditure_by_programme WHERE "Financial Year"=2024 AND "Budget Stage"='Actual'
--? What percent of its 2023 budget did Transport spend?
/*among*/ SELECT sum("Amount (EUR thousand)") FILTER ("Budget Stage"='Actual')/sum("Amount (EUR thousand)") FILTER ("Budget Stage"<>'Actual') FROM expenditure_by_programme WHERE "Financial Year"=2023 AND Ministry='Transport'
--? what share of the 2025 budget is EU funded
/*among*/ SELECT sum("Amount (EUR thousand)") FILTER ("Funding Source"='EU funds')/sum("Amount (EUR thousand)") FROM expenditure_by_programme WHERE "Financial Year"=2025
--? police spending by year
SELECT sum("Amount (EUR thousand)") FROM expenditure_by_programme WHERE "Budget Stage"='Actual' AND Programme='Police' GROUP BY "Financial Year"
SELECT sum("Amount (EUR thousand)")*1000 FROM expenditure_by_programme WHERE "Budget Stage"='Actual' AND Programme='Police' GROUP BY "Financial Year"
--? Budget vs actual for Culture in 2024
/*among*/ SELECT sum("Amount (EUR thousand)") FROM expenditure_by_programme WHERE "Financial Year"=2024 AND Ministry='Culture' GROUP BY "Budget Stage"
/*among*/ SELECT sum("Amount (EUR thousand)")*1000 FROM expenditure_by_programme WHERE "Financial Year"=2024 AND Ministry='Culture' GROUP BY "Budget Stage"
--? Did we spend more on roads or railways last year?
/*among*/ SELECT sum("Amount (EUR thousand)") FROM expenditure_by_programme WHERE "Financial Year"=2024 AND Ministry='Transport' AND "Budget Stage"='Actual' GROUP BY Programme
/*among*/ SELECT sum("Amount (EUR thousand)")*1000 FROM expenditure_by_programme WHERE "Financial Year"=2024 AND Ministry='Transport' AND "Budget Stage"='Actual' GROUP BY Programme
--? top 5 programmes by spend in 2024
SELECT Programme FROM expenditure_by_programme WHERE "Financial Year"=2024 AND "Budget Stage"='Actual' GROUP BY 1 ORDER BY sum("Amount (EUR thousand)") DESC LIMIT 5
--? Which ministry has the smallest budget this year?
/*first*/ SELECT Ministry FROM expenditure_by_programme WHERE "Financial Year"=2025 GROUP BY 1 ORDER BY sum("Amount (EUR thousand)")
--? How much did we spend in 2024? >> by ministry
SELECT sum("Amount (EUR thousand)") FROM expenditure_by_programme WHERE "Financial Year"=2024 AND "Budget Stage"='Actual' GROUP BY Ministry
SELECT sum("Amount (EUR thousand)")*1000 FROM expenditure_by_programme WHERE "Financial Year"=2024 AND "Budget Stage"='Actual' GROUP BY Ministry
--? This year's budget by ministry >> what's the total?
SELECT sum("Amount (EUR thousand)") FROM expenditure_by_programme WHERE "Financial Year"=2025
SELECT sum("Amount (EUR thousand)")*1000 FROM expenditure_by_programme WHERE "Financial Year"=2025
--? actual spending on hospitals in 2023 >> and universities?
SELECT sum("Amount (EUR thousand)") FROM expenditure_by_programme WHERE "Financial Year"=2023 AND "Budget Stage"='Actual' AND Programme='Universities'
SELECT sum("Amount (EUR thousand)")*1000 FROM expenditure_by_programme WHERE "Financial Year"=2023 AND "Budget Stage"='Actual' AND Programme='Universities'
--? Defence spending as a percent of GDP
--? how much tax did we collect in 2024?
