-- today: 2024-08-06
-- offers: false
CREATE TABLE hires AS SELECT 'H'||(40000+i) AS "Contract", DATE '2023-01-03'+num(i,'d',0,575)::INT AS "Date Out", pick(i,'b',['Leeds','Bradford','York','Wakefield']) AS "Depot", pick(i,'e',['Mini digger','Cement mixer','Floor sander','Scaffold tower','Generator','Pressure washer','Wood chipper']) AS "Equipment", CASE WHEN rnd(i,'t')<0.58 THEN 'Trade' ELSE 'DIY' END AS "Cust Type", CASE WHEN "Cust Type"='Trade' THEN pick(i,'c',['Ackroyd Builders','Dale Landscapes','Firth Roofing','JB Groundworks','Pennine Homes','Sykes Flooring','Wharfe Paving']) END AS "Account", pick(i,'n',[1,2,3,5,7,10,14,21]) AS "Days", CASE "Equipment" WHEN 'Mini digger' THEN 95 WHEN 'Cement mixer' THEN 16 WHEN 'Floor sander' THEN 38 WHEN 'Scaffold tower' THEN 29 WHEN 'Generator' THEN 33 WHEN 'Pressure washer' THEN 25 ELSE 84 END AS "Day Rate", CASE WHEN "Cust Type"='Trade' THEN pick(i,'x',[10,5,15]) ELSE 0 END AS "Disc %", round("Days"*"Day Rate"*(1-"Disc %"/100),2) AS "Hire Value", CASE WHEN rnd(i,'v')<0.4 THEN num(i,'w',3,9)*5 ELSE 0 END AS "Delivery Fee", CASE WHEN rnd(i,'l')<0.14 THEN 'Y' ELSE 'N' END AS "Late Return", CASE WHEN rnd(i,'g')<0.07 THEN num(i,'h',20,450) END AS "Damage Charge" FROM range(1,1501) t(i);
--? hire value last month
SELECT sum("Hire Value") FROM hires WHERE "Date Out" BETWEEN '2024-07-01' AND '2024-07-31'
--? number of hires per depot this year
SELECT count(*) FROM hires WHERE year("Date Out")=2024 GROUP BY "Depot"
--? day rate for a generator?
SELECT DISTINCT "Day Rate" FROM hires WHERE "Equipment"='Generator'
--? damage charges by equipment
SELECT sum("Damage Charge") FROM hires GROUP BY "Equipment"
--? how many times has Firth Roofing hired from us
SELECT count(*) FROM hires WHERE "Account"='Firth Roofing'
--? average trade discount
SELECT avg("Disc %") FROM hires WHERE "Cust Type"='Trade'
--? delivery fees at York in 2023
SELECT sum("Delivery Fee") FROM hires WHERE "Depot"='York' AND year("Date Out")=2023
--? what went out on H40777
SELECT "Equipment" FROM hires WHERE "Contract"='H40777'
--? how long do people keep a digger
SELECT avg("Days") FROM hires WHERE "Equipment"='Mini digger'
--? how many came back broken
SELECT count("Damage Charge") FROM hires
--? what's our best earner
/*first*/ SELECT "Equipment" FROM hires GROUP BY 1 ORDER BY sum("Hire Value") DESC
--? how much have we given away in discounts
SELECT sum("Days"*"Day Rate"-"Hire Value") FROM hires
--? how many hires ran longer than a week
SELECT count(*) FROM hires WHERE "Days">7
--? what did the mixers make us this year
SELECT sum("Hire Value") FROM hires WHERE "Equipment"='Cement mixer' AND year("Date Out")=2024
--? how often does kit come back late, in percent
/*among*/ SELECT avg(("Late Return"='Y')::INT) FROM hires
--? trade as a share of hire value
/*among*/ SELECT sum("Hire Value") FILTER ("Cust Type"='Trade')/sum("Hire Value") FROM hires
--? % of hires with a delivery fee, by depot
SELECT avg(("Delivery Fee">0)::INT) FROM hires GROUP BY "Depot"
--? what do we get per hire day
/*among*/ SELECT sum("Hire Value")/sum("Days") FROM hires
--? are DIYers more likely to be late than trade
/*among*/ SELECT avg(("Late Return"='Y')::INT) FROM hires GROUP BY "Cust Type"
--? leeds against bradford on hire value
/*among*/ SELECT sum("Hire Value") FROM hires WHERE "Depot" IN ('Leeds','Bradford') GROUP BY "Depot"
--? number of hires this June vs June last year
/*among*/ SELECT count(*) FROM hires WHERE month("Date Out")=6 GROUP BY year("Date Out")
--? top 3 accounts by spend
SELECT "Account" FROM hires WHERE "Account" IS NOT NULL GROUP BY 1 ORDER BY sum("Hire Value") DESC LIMIT 3
--? what gets hired least
/*first*/ SELECT "Equipment" FROM hires GROUP BY 1 ORDER BY count(*)
--? which depot has most late returns
/*first*/ SELECT "Depot" FROM hires WHERE "Late Return"='Y' GROUP BY 1 ORDER BY count(*) DESC
--? hire value by quarter for 2023
SELECT sum("Hire Value") FROM hires WHERE year("Date Out")=2023 GROUP BY quarter("Date Out")
--? how many sander hires this year >> at Wakefield
SELECT count(*) FROM hires WHERE "Equipment"='Floor sander' AND year("Date Out")=2024 AND "Depot"='Wakefield'
--? hire value by equipment >> leave out the diggers
SELECT sum("Hire Value") FROM hires WHERE "Equipment"<>'Mini digger' GROUP BY "Equipment"
--? biggest damage charge >> which contract was that
/*first*/ SELECT "Contract" FROM hires ORDER BY "Damage Charge" DESC NULLS LAST
--? how many generators do we own
--? which chippers are due a service
