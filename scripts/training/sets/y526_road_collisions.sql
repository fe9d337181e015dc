-- today: 2024-02-12
-- weight: 3
CREATE TABLE collisions AS SELECT 'C'||(410000+i) AS "Collision_Ref", (date '2020-01-01'+num(i,'934s0',0,date '2024-01-31'-date '2020-01-01')::int) AS "Crash_Date", dayname("Crash_Date") AS "Weekday", num(i,'934s1',0,23) AS "Hour_of_Day", pick(i,'934s2',['Ashford','Brookvale','Castleton','Dunmore','Elmwood','Foxley']) AS "Borough", if(rnd(i,'934s4')<.03,'Fatal',pick(i,'934s3',['Slight','Slight','Serious'])) AS "Severity", pick(i,'934s5',['Single carriageway','Dual carriageway','Roundabout','Motorway']) AS "Road_Class", if("Road_Class"='Motorway',70,num(i,'934s6',2,6)*10) AS "Speed_Limit_mph", pick(i,'934s7',['Fine','Fine','Rain','Fog','Snow']) AS "Weather", if("Hour_of_Day" between 7 and 18,'Daylight','Darkness') AS "Lighting", num(i,'934s8',1,4) AS "No_of_Vehicles", num(i,'934s9',1,4) AS "Persons_Injured", if("Severity"='Fatal',num(i,'934s10',1,2),0) AS "Persons_Killed", pick(i,'934s11',['Distraction','Speeding','Failed to yield','Alcohol','Tailgating']) AS "Main_Factor", (rnd(i,'934s12')<.12)::int AS "Cyclist_Involved", if(rnd(i,'934s13')<.09,'Y',null) AS "Hit_and_Run" FROM range(2700) t(i)  ORDER BY i;
--? How many crashes last year?
SELECT count(*) FROM collisions WHERE year("Crash_Date")=2023
--? How many crashes last year? >> by borough
SELECT count(*) FROM collisions WHERE year("Crash_Date")=2023 GROUP BY "Borough"
--? People injured last month
SELECT sum("Persons_Injured") FROM collisions WHERE (year("Crash_Date")=2024 and month("Crash_Date")=1)
--? fatal crashes in 2022
SELECT count(*) FROM collisions WHERE "Severity"='Fatal' and year("Crash_Date")=2022
--? fatal crashes in 2022 >> and 2021?
SELECT count(*) FROM collisions WHERE "Severity"='Fatal' and year("Crash_Date")=2021
--? Collisions by weather
SELECT count(*) FROM collisions GROUP BY "Weather"
--? average vehicles per crash
SELECT avg("No_of_Vehicles") FROM collisions
--? How many crashes involved a cyclist?
SELECT count(*) FROM collisions WHERE "Cyclist_Involved"=1
--? Serious collisions on motorways
SELECT count(*) FROM collisions WHERE "Severity"='Serious' and "Road_Class"='Motorway'
--? injuries by road type
SELECT sum("Persons_Injured") FROM collisions GROUP BY "Road_Class"
--? How many hit and runs in Dunmore?
SELECT count(*) FROM collisions WHERE "Hit_and_Run"='Y' and "Borough"='Dunmore'
--? crashes in December
SELECT count(*) FROM collisions WHERE year("Crash_Date")=2023 and month("Crash_Date")=12
--? How many collisions in 30 mph zones?
SELECT count(*) FROM collisions WHERE "Speed_Limit_mph"=30
--? How many lives were lost in 2023?
SELECT sum("Persons_Killed") FROM collisions WHERE year("Crash_Date")=2023
--? How many accidents were down to drink driving?
SELECT count(*) FROM collisions WHERE "Main_Factor"='Alcohol'
--? What percent of crashes are fatal?
/*among*/ SELECT (SELECT count(*) FROM collisions WHERE ("Severity"='Fatal'))/(SELECT count(*) FROM collisions)
--? Share of collisions in darkness
/*among*/ SELECT (SELECT count(*) FROM collisions WHERE ("Lighting"='Darkness'))/(SELECT count(*) FROM collisions)
--? hit and run rate by borough
SELECT avg(("Hit_and_Run" is not null)::int) FROM collisions GROUP BY "Borough"
--? What share of injuries come from speeding?
/*among*/ SELECT (SELECT sum("Persons_Injured") FROM collisions WHERE ("Main_Factor"='Speeding'))/(SELECT sum("Persons_Injured") FROM collisions)
--? Crashes per year
SELECT count(*) FROM collisions GROUP BY year("Crash_Date")
--? Did injuries go down from 2022 to 2023?
/*among*/ SELECT (SELECT sum("Persons_Injured") FROM collisions WHERE year("Crash_Date")=2023), (SELECT sum("Persons_Injured") FROM collisions WHERE year("Crash_Date")=2022)
/*among*/ SELECT (SELECT sum("Persons_Injured") FROM collisions WHERE year("Crash_Date")=2023)-(SELECT sum("Persons_Injured") FROM collisions WHERE year("Crash_Date")=2022)
/*among*/ SELECT (SELECT sum("Persons_Injured") FROM collisions WHERE year("Crash_Date")=2023)/(SELECT sum("Persons_Injured") FROM collisions WHERE year("Crash_Date")=2022)-1
--? Saturday vs Monday crashes
/*among*/ SELECT (SELECT count(*) FROM collisions WHERE "Weekday"='Saturday'), (SELECT count(*) FROM collisions WHERE "Weekday"='Monday')
/*among*/ SELECT (SELECT count(*) FROM collisions WHERE "Weekday"='Saturday')-(SELECT count(*) FROM collisions WHERE "Weekday"='Monday')
--? monthly collisions 2023
SELECT count(*) FROM collisions WHERE year("Crash_Date")=2023 GROUP BY date_trunc('month',"Crash_Date")
--? Top 3 causes of crashes
SELECT "Main_Factor" FROM collisions GROUP BY "Main_Factor" ORDER BY count(*) DESC NULLS LAST LIMIT 3
--? Top 3 causes of crashes >> in the rain
SELECT "Main_Factor" FROM collisions WHERE "Weather"='Rain' GROUP BY "Main_Factor" ORDER BY count(*) DESC NULLS LAST LIMIT 3
--? Which day of the week has the most crashes?
/*first*/ SELECT "Weekday" FROM collisions GROUP BY "Weekday" ORDER BY count(*) DESC NULLS LAST
--? Which borough has the fewest injuries?
/*first*/ SELECT "Borough" FROM collisions GROUP BY "Borough" ORDER BY sum("Persons_Injured") ASC NULLS LAST
--? worst year for deaths
/*first*/ SELECT year("Crash_Date") FROM collisions GROUP BY year("Crash_Date") ORDER BY sum("Persons_Killed") DESC NULLS LAST
--? Average driver age
--? How fast did ambulances arrive?
