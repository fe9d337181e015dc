-- today: 2025-06-04
-- weight: 3
CREATE TABLE _a AS SELECT i, TIMESTAMP '2024-01-01'+to_minutes(num(i,'d',0,744479)) ts, pick(i,'r',['Tow Away Zone','Blocking Driveway','Abandoned','Accident','Unpaid Tickets','Arrest','Fire Hydrant','Stolen Recovered']) r, pick(i,'c',['Ace Towing','Harbor Recovery','Metro Wrecker','Dunn Brothers']) c, CASE WHEN rnd(i,'s')<CASE WHEN r='Abandoned' THEN .35 ELSE .9 END THEN 'Released' ELSE pick(i,'s2',['Auctioned','Scrapped','In Lot']) END s0, CASE WHEN s0='Released' THEN floor(rnd(i,'h')**3*20)::INT ELSE num(i,'h',35,70)::INT END h, CASE WHEN ts::DATE+h>DATE '2025-05-31' THEN 'In Lot' ELSE s0 END s FROM range(1,2601) t(i);
CREATE TABLE tows AS SELECT 'T'||(480000+row_number() OVER (ORDER BY ts,i)) "Tow Number", ts "Tow Date/Time", r "Tow Reason", pick(i,'n',['Downtown','Riverside','University Hill','Old Market','Eastwood','Stadium','Lakeview']) "Neighborhood", pick(i,'m',['TOYOTA','FORD','HONDA','CHEVROLET','NISSAN','JEEP','KIA','BMW']) "Vehicle Make", pick(i,'ty',['Car','SUV','Pickup','Van','Motorcycle']) "Vehicle Type", num(i,'y',1999,2023) "Vehicle Year", CASE WHEN rnd(i,'p')<.84 THEN 'OH' ELSE pick(i,'p2',['KY','IN','MI','PA']) END "Plate State", c "Towing Company", pick(i,'l',['North Lot','Canal Street Lot','Airport Lot']) "Storage Lot", s "Status", CASE WHEN s='Released' THEN ts::DATE+h END "Release Date", CASE WHEN s='In Lot' THEN DATE '2025-05-31'-ts::DATE ELSE h END "Days Held", CASE WHEN "Vehicle Type" IN ('Van','Pickup') THEN 190 ELSE 150 END "Tow Fee", least("Days Held",60)*25 "Storage Fee", CASE WHEN s='Released' THEN "Tow Fee"+"Storage Fee" ELSE 0 END "Total Paid", CASE WHEN s='Auctioned' THEN num(i,'au',300,4200) END "Auction Price", CASE WHEN rnd(i,'dc')<CASE WHEN c='Metro Wrecker' THEN .12 ELSE .04 END THEN 'Y' ELSE 'N' END "Damage Claim", pick(i,'no',[NULL,NULL,'No keys','Flat tire','Owner on scene','Windows down']) "Officer Notes" FROM _a ORDER BY ts;
--? How many cars did we tow last month?
SELECT count(*) FROM tows WHERE "Tow Date/Time">='2025-05-01'
SELECT count(*) FROM tows WHERE "Tow Date/Time">='2025-05-01' AND "Vehicle Type"='Car'
--? tows by reason
SELECT count(*) FROM tows GROUP BY "Tow Reason"
--? Total storage fees in 2024
SELECT sum("Storage Fee") FROM tows WHERE year("Tow Date/Time")=2024
SELECT sum("Storage Fee") FROM tows WHERE year("Release Date")=2024
--? how many vehicles are still in the lot
SELECT count(*) FROM tows WHERE Status='In Lot'
--? What does a vehicle fetch at auction on average?
SELECT avg("Auction Price") FROM tows
--? abandoned vehicles in Riverside this year
SELECT count(*) FROM tows WHERE "Tow Reason"='Abandoned' AND Neighborhood='Riverside' AND year("Tow Date/Time")=2025
--? How many were released in April?
SELECT count(*) FROM tows WHERE strftime("Release Date",'%Y-%m')='2025-04'
--? damage claims per towing company
SELECT count(*) FROM tows WHERE "Damage Claim"='Y' GROUP BY "Towing Company"
--? Average days held at each lot
SELECT avg("Days Held") FROM tows GROUP BY "Storage Lot"
--? How much have owners paid us this year?
SELECT sum("Total Paid") FROM tows WHERE year("Tow Date/Time")=2025
SELECT sum("Total Paid") FROM tows WHERE year("Release Date")=2025
--? motorcycles towed downtown
SELECT count(*) FROM tows WHERE "Vehicle Type"='Motorcycle' AND Neighborhood='Downtown'
--? How many went to the crusher?
SELECT count(*) FROM tows WHERE Status='Scrapped'
--? which contractor do we give the most work to?
/*first*/ SELECT "Towing Company" FROM tows GROUP BY 1 ORDER BY count(*) DESC
--? What share of tows end up auctioned?
/*among*/ SELECT avg((Status='Auctioned')::INT) FROM tows
--? damage claim rate by company
SELECT avg(("Damage Claim"='Y')::INT) FROM tows GROUP BY "Towing Company"
--? What percent of this year's tows were for unpaid tickets?
/*among*/ SELECT avg(("Tow Reason"='Unpaid Tickets')::INT) FROM tows WHERE year("Tow Date/Time")=2025
--? share of vehicles with non-OH plates
/*among*/ SELECT avg(("Plate State"<>'OH')::INT) FROM tows
--? Monthly tows this year
SELECT count(*) FROM tows WHERE year("Tow Date/Time")=2025 GROUP BY month("Tow Date/Time")
--? Did we tow more in May than in April?
/*among*/ SELECT count(*) FROM tows WHERE "Tow Date/Time">='2025-04-01' GROUP BY month("Tow Date/Time")
/*among*/ SELECT sum(CASE month("Tow Date/Time") WHEN 5 THEN 1 ELSE -1 END) FROM tows WHERE "Tow Date/Time">='2025-04-01'
--? average days held, abandoned vs accident
/*among*/ SELECT avg("Days Held") FROM tows WHERE "Tow Reason" IN ('Abandoned','Accident') GROUP BY "Tow Reason"
--? tow fees by quarter in 2024
SELECT sum("Tow Fee") FROM tows WHERE year("Tow Date/Time")=2024 GROUP BY quarter("Tow Date/Time")
--? Top 3 makes towed
SELECT "Vehicle Make" FROM tows GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Which neighborhood has the fewest tows?
/*first*/ SELECT Neighborhood FROM tows GROUP BY 1 ORDER BY count(*)
--? busiest day of the week
/*first*/ SELECT dayname("Tow Date/Time") FROM tows GROUP BY 1 ORDER BY count(*) DESC
--? Which lot has the most vehicles in it right now?
/*first*/ SELECT "Storage Lot" FROM tows WHERE Status='In Lot' GROUP BY 1 ORDER BY count(*) DESC
--? tows by reason >> just for Ace Towing
SELECT count(*) FROM tows WHERE "Towing Company"='Ace Towing' GROUP BY "Tow Reason"
--? abandoned vehicles in Riverside this year >> and Eastwood?
SELECT count(*) FROM tows WHERE "Tow Reason"='Abandoned' AND Neighborhood='Eastwood' AND year("Tow Date/Time")=2025
--? What does a vehicle fetch at auction on average? >> split by vehicle type
SELECT avg("Auction Price") FROM tows WHERE Status='Auctioned' GROUP BY "Vehicle Type"
--? How much did we pay out on damage claims?
--? Which officer orders the most tows?
