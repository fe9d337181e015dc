-- today: 2024-11-12
CREATE TABLE _a AS SELECT *, year(d) y, month(d) m, c||d::VARCHAR i, (w*1000*(1+.65*sn*sin((m-4)*pi()/6))*(.88+rnd(i,'v')*.24)*CASE WHEN y=2020 THEN .66 ELSE 1+(y-2019)*(rnd(c,'g')*.07-.01) END)::INT v FROM (VALUES ('Granite Peaks NP','GRPE','National Park','Intermountain','MT',210,1,1),('Red Mesa NP','REME','National Park','Intermountain','UT',290,1,1),('Cedar Coast NS','CECO','National Seashore','Northeast','MA',170,1,1),('Fort Ellis NHS','FOEL','National Historic Site','Northeast','NY',22,1,0),('Cypress Bend NP','CYBE','National Park','Southeast','FL',85,-1,1),('Stony Creek NB','STCR','National Battlefield','Southeast','TN',38,1,0),('Lake Arrow NRA','LAAR','National Recreation Area','Pacific West','WA',130,1,1),('Salt Basin NM','SABA','National Monument','Pacific West','CA',48,-1,1),('Tall Pines NP','TAPI','National Park','Pacific West','CA',245,1,1),('Prairie Bluffs NM','PRBL','National Monument','Midwest','NE',14,1,0),('Sable Dunes NL','SADU','National Lakeshore','Midwest','MI',110,1,1),('Echo Caves NM','ECCA','National Monument','Intermountain','UT',31,1,1)) t(p,c,ty,r,s,w,sn,cp), range(DATE '2019-01-01',DATE '2024-11-01',INTERVAL 1 MONTH) x(d);
CREATE TABLE PublicUseStatistics AS SELECT p AS "ParkName", c AS UnitCode, ty AS "ParkType", r AS Region, s AS State, y AS "Year", m AS "Month", v AS "RecreationVisits", (v*rnd(c,'n')*.15)::INT AS "NonRecreationVisits", (v*(2+rnd(c,'h')*6+rnd(i,'h')))::INT AS "RecreationHours", (v*cp*.03*rnd(c,'l')*(.8+rnd(i,'l')*.4))::INT AS "ConcessionerLodging", (v*cp*(.02+rnd(i,'t')*.03))::INT AS "TentCampers", (v*cp*(.015+rnd(i,'r')*.03))::INT AS "RVCampers", (v*cp*rnd(i,'b')*.012)::INT AS "Backcountry", "ConcessionerLodging"+"TentCampers"+"RVCampers"+"Backcountry" AS "TotalOvernightStays", CASE WHEN y=2024 THEN 'Preliminary' ELSE 'Final' END AS DataStatus, CASE WHEN rnd(i,'c')<.04 THEN 'Traffic counter out of service; figure estimated' END AS Comments FROM _a;
--? How many visitors did we have last month?
SELECT sum("RecreationVisits") FROM PublicUseStatistics WHERE "Year"=2024 AND "Month"=10
SELECT sum("RecreationVisits"+"NonRecreationVisits") FROM PublicUseStatistics WHERE "Year"=2024 AND "Month"=10
--? recreation visits by park in 2023
SELECT sum("RecreationVisits") FROM PublicUseStatistics WHERE "Year"=2023 GROUP BY "ParkName"
--? Tent campers at Red Mesa this year
SELECT sum("TentCampers") FROM PublicUseStatistics WHERE "Year"=2024 AND "ParkName" LIKE 'Red%'
--? overnight stays by region 2023
SELECT sum("TotalOvernightStays") FROM PublicUseStatistics WHERE "Year"=2023 GROUP BY Region
--? How many parks are in the Pacific West?
SELECT count(DISTINCT "ParkName") FROM PublicUseStatistics WHERE Region='Pacific West'
--? Tall Pines visits in July
SELECT sum("RecreationVisits") FROM PublicUseStatistics WHERE "ParkName" LIKE 'Tall%' AND "Year"=2024 AND "Month"=7
SELECT sum("RecreationVisits"+"NonRecreationVisits") FROM PublicUseStatistics WHERE "ParkName" LIKE 'Tall%' AND "Year"=2024 AND "Month"=7
--? average monthly recreation visits at Fort Ellis
SELECT avg("RecreationVisits") FROM PublicUseStatistics WHERE "ParkName" LIKE 'Fort%'
--? Backcountry stays in Utah in 2022
SELECT sum("Backcountry") FROM PublicUseStatistics WHERE State='UT' AND "Year"=2022
--? How many people stayed in motorhomes last year?
SELECT sum("RVCampers") FROM PublicUseStatistics WHERE "Year"=2023
--? what's our busiest time of year
/*first*/ SELECT "Month" FROM PublicUseStatistics GROUP BY "Month" ORDER BY sum("RecreationVisits") DESC
/*first*/ SELECT "Month" FROM PublicUseStatistics GROUP BY "Month" ORDER BY avg("RecreationVisits") DESC
/*first*/ SELECT monthname(make_date(2000,"Month",1)) FROM PublicUseStatistics GROUP BY monthname(make_date(2000,"Month",1)) ORDER BY sum("RecreationVisits") DESC
--? hotel nights at Granite Peaks in 2023
SELECT sum("ConcessionerLodging") FROM PublicUseStatistics WHERE "ParkName" LIKE 'Gran%' AND "Year"=2023
--? Which site is the quietest?
/*first*/ SELECT "ParkName" FROM PublicUseStatistics GROUP BY "ParkName" ORDER BY sum("RecreationVisits")
--? What share of 2023 recreation visits were to national monuments?
/*among*/ SELECT sum("RecreationVisits") FILTER ("ParkType"='National Monument')/sum("RecreationVisits") FROM PublicUseStatistics WHERE "Year"=2023
--? hours per visit at Lake Arrow
SELECT sum("RecreationHours")/sum("RecreationVisits") FROM PublicUseStatistics WHERE "ParkName" LIKE 'Lake%'
SELECT avg("RecreationHours"/"RecreationVisits") FROM PublicUseStatistics WHERE "ParkName" LIKE 'Lake%'
--? What percent of overnight stays are in tents?
/*among*/ SELECT sum("TentCampers")/sum("TotalOvernightStays") FROM PublicUseStatistics
--? yearly visits at Cedar Coast
SELECT sum("RecreationVisits") FROM PublicUseStatistics WHERE "ParkName" LIKE 'Cedar%' GROUP BY "Year"
SELECT sum("RecreationVisits"+"NonRecreationVisits") FROM PublicUseStatistics WHERE "ParkName" LIKE 'Cedar%' GROUP BY "Year"
--? How far did visits drop from 2019 to 2020?
/*among*/ SELECT (SELECT sum("RecreationVisits") FROM PublicUseStatistics WHERE "Year"=2020), (SELECT sum("RecreationVisits") FROM PublicUseStatistics WHERE "Year"=2019)
/*among*/ SELECT (SELECT sum("RecreationVisits") FROM PublicUseStatistics WHERE "Year"=2020) - (SELECT sum("RecreationVisits") FROM PublicUseStatistics WHERE "Year"=2019)
/*among*/ SELECT (SELECT sum("RecreationVisits") FROM PublicUseStatistics WHERE "Year"=2020) / (SELECT sum("RecreationVisits") FROM PublicUseStatistics WHERE "Year"=2019) - 1
/*among*/ SELECT (SELECT sum("RecreationVisits"+"NonRecreationVisits") FROM PublicUseStatistics WHERE "Year"=2020), (SELECT sum("RecreationVisits"+"NonRecreationVisits") FROM PublicUseStatistics WHERE "Year"=2019)
/*among*/ SELECT (SELECT sum("RecreationVisits"+"NonRecreationVisits") FROM PublicUseStatistics WHERE "Year"=2020) - (SELECT sum("RecreationVisits"+"NonRecreationVisits") FROM PublicUseStatistics WHERE "Year"=2019)
/*among*/ SELECT (SELECT sum("RecreationVisits"+"NonRecreationVisits") FROM PublicUseStatistics WHERE "Year"=2020) / (SELECT sum("RecreationVisits"+"NonRecreationVisits") FROM PublicUseStatistics WHERE "Year"=2019) - 1
/*among*/ SELECT (SELECT sum("RecreationVisits") FROM PublicUseStatistics WHERE "Year"=2019), (SELECT sum("RecreationVisits") FROM PublicUseStatistics WHERE "Year"=2020)
/*among*/ SELECT (SELECT sum("RecreationVisits") FROM PublicUseStatistics WHERE "Year"=2019) - (SELECT sum("RecreationVisits") FROM PublicUseStatistics WHERE "Year"=2020)
--? Did we have more tent or RV campers in 2023?
/*among*/ SELECT sum("TentCampers"),sum("RVCampers") FROM PublicUseStatistics WHERE "Year"=2023
/*among*/ SELECT sum("TentCampers")-sum("RVCampers") FROM PublicUseStatistics WHERE "Year"=2023
--? Top 3 parks by visits this year
SELECT "ParkName" FROM PublicUseStatistics WHERE "Year"=2024 GROUP BY "ParkName" ORDER BY sum("RecreationVisits") DESC LIMIT 3
--? which region had the most backcountry use in 2023
/*first*/ SELECT Region FROM PublicUseStatistics WHERE "Year"=2023 GROUP BY Region ORDER BY sum("Backcountry") DESC
--? Tent campers at Red Mesa this year >> by month
SELECT sum("TentCampers") FROM PublicUseStatistics WHERE "Year"=2024 AND "ParkName" LIKE 'Red%' GROUP BY "Month"
--? overnight stays by region 2023 >> and altogether?
SELECT sum("TotalOvernightStays") FROM PublicUseStatistics WHERE "Year"=2023
--? Top 3 parks by visits this year >> what about 2020
SELECT "ParkName" FROM PublicUseStatistics WHERE "Year"=2020 GROUP BY "ParkName" ORDER BY sum("RecreationVisits") DESC LIMIT 3
--? Entrance fee revenue by park
--? how many visitors came from abroad last year
