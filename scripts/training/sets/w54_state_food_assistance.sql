-- today: 2025-06-18
CREATE TABLE _s AS FROM (VALUES ('Texas','Southwest',1500),('Arizona','Southwest',440),('New Mexico','Southwest',245),('Florida','Southeast',1650),('Georgia','Southeast',720),('Alabama','Southeast',375),('Ohio','Midwest',700),('Illinois','Midwest',1060),('Michigan','Midwest',770),('Iowa','Midwest',130),('California','Western',3000),('Oregon','Western',420),('Nevada','Western',270),('New York','Northeast',1720),('Maine','Northeast',100),('Vermont','Northeast',40)) t(s,r,h);
CREATE TABLE participation AS SELECT strftime(d,'%Y-%m') AS "Benefit Month", s AS "State", r AS "Region", round(h*1000*(1+m*(rnd(s,'g')-.4)*.005+rnd(k,'h')*.02))::BIGINT AS "Households", round(Households*(1.7+rnd(s,'p')*.5))::BIGINT AS "Persons", round(Persons*(165+m*.5+rnd(k,'b')*8+rnd(s,'b')*20))::BIGINT AS "Benefits Issued ($)", round(Households*(24+rnd(s,'c')*22+rnd(k,'c')*4))::BIGINT AS "Admin Cost ($)", round(Households*(.06+rnd(k,'a')*.03))::BIGINT AS "Apps Received", round("Apps Received"*(.55+rnd(s,'ap')*.15+rnd(k,'ap')*.05))::BIGINT AS "Apps Approved", round(("Apps Received"-"Apps Approved")*.85)::BIGINT AS "Apps Denied", round(9+rnd(s,'d')*17+rnd(k,'d')*4,1) AS "Avg Processing Days", round("Benefits Issued ($)"*(.03+rnd(s,'e')*.06))::BIGINT AS "Overpayments ($)", if(m>=38,'Preliminary','Final') AS "Data Status" FROM (SELECT *, DATE '2022-01-01'+to_months(m::INT) d, s||m k FROM _s,range(41) t(m)) ORDER BY 1,2;
--? Benefits issued last month
SELECT sum("Benefits Issued ($)") FROM participation WHERE "Benefit Month"='2025-05'
--? households in Texas in March
SELECT Households FROM participation WHERE State='Texas' AND "Benefit Month"='2025-03'
--? applications received by region this year
SELECT sum("Apps Received") FROM participation WHERE "Benefit Month">='2025' GROUP BY Region
--? What was Ohio's admin cost in 2024?
SELECT sum("Admin Cost ($)") FROM participation WHERE State='Ohio' AND "Benefit Month" LIKE '2024%'
--? average processing days by state
SELECT avg("Avg Processing Days") FROM participation GROUP BY State
SELECT sum("Avg Processing Days"*"Apps Received")/sum("Apps Received") FROM participation GROUP BY State
--? How many states are in the Midwest?
SELECT count(DISTINCT State) FROM participation WHERE Region='Midwest'
--? total overpayments 2023
SELECT sum("Overpayments ($)") FROM participation WHERE "Benefit Month" LIKE '2023%'
--? How many people are on food stamps now?
SELECT sum(Persons) FROM participation WHERE "Benefit Month"='2025-05'
--? how many did we turn down in Florida this year
SELECT sum("Apps Denied") FROM participation WHERE State='Florida' AND "Benefit Month">='2025'
--? Where do claimants wait longest?
/*first*/ SELECT State FROM participation GROUP BY 1 ORDER BY avg("Avg Processing Days") DESC
--? what was our overhead last year
SELECT sum("Admin Cost ($)") FROM participation WHERE "Benefit Month" LIKE '2024%'
--? What's the current caseload in Georgia?
SELECT Households FROM participation WHERE State='Georgia' AND "Benefit Month"='2025-05'
SELECT Persons FROM participation WHERE State='Georgia' AND "Benefit Month"='2025-05'
--? approval rate by region
SELECT sum("Apps Approved")/sum("Apps Received") FROM participation GROUP BY Region
SELECT sum("Apps Approved")/sum("Apps Approved"+"Apps Denied") FROM participation GROUP BY Region
--? Benefit per household last month
SELECT sum("Benefits Issued ($)")/sum(Households) FROM participation WHERE "Benefit Month"='2025-05'
--? California's share of benefits in 2024
/*among*/ SELECT sum("Benefits Issued ($)") FILTER(State='California')/sum("Benefits Issued ($)") FROM participation WHERE "Benefit Month" LIKE '2024%'
--? Oregon households month by month this year
SELECT Households FROM participation WHERE State='Oregon' AND "Benefit Month">='2025'
--? How much did benefits grow from 2023 to 2024?
/*among*/ SELECT sum("Benefits Issued ($)") FROM participation WHERE left("Benefit Month",4) IN ('2023','2024') GROUP BY left("Benefit Month",4)
/*among*/ SELECT sum("Benefits Issued ($)") FILTER("Benefit Month" LIKE '2024%')-sum("Benefits Issued ($)") FILTER("Benefit Month" LIKE '2023%') FROM participation
/*among*/ SELECT sum("Benefits Issued ($)") FILTER("Benefit Month" LIKE '2024%')/sum("Benefits Issued ($)") FILTER("Benefit Month" LIKE '2023%')-1 FROM participation
--? Did Michigan get more applications than Ohio in April?
/*among*/ SELECT "Apps Received" FROM participation WHERE State IN ('Michigan','Ohio') AND "Benefit Month"='2025-04'
--? Top 3 states by overpayments
SELECT State FROM participation GROUP BY 1 ORDER BY sum("Overpayments ($)") DESC LIMIT 3
--? which state had the fewest households last month
/*first*/ SELECT State FROM participation WHERE "Benefit Month"='2025-05' ORDER BY Households
--? Benefits issued last month >> by region
SELECT sum("Benefits Issued ($)") FROM participation WHERE "Benefit Month"='2025-05' GROUP BY Region
--? households in Texas in March >> and persons?
SELECT Persons FROM participation WHERE State='Texas' AND "Benefit Month"='2025-03'
--? total overpayments 2023 >> excluding California
SELECT sum("Overpayments ($)") FROM participation WHERE "Benefit Month" LIKE '2023%' AND State<>'California'
--? How many children get benefits in Texas?
--? households by county in Ohio
