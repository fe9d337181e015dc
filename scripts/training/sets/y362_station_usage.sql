-- today: 2024-03-18
-- weight: 3
-- offers: false
CREATE TABLE station_entries_exits AS SELECT 'S'||(400+i) AS "Stn code",['Ash','Bram','Cole','Dray','Eller','Fair','Gains','Hazel','Ings','Kirk','Lang','Mel','Nor','Oak','Pen','Red','Stan','Thorn','Wex','Yar'][i%20+1]||['ford','ton','bury','wick','field','ham','ley','worth','bridge','by','mouth'][i//20+1] AS Station,pick(i,'l',['Coast Line','Valley Line','Airport Line','Moorland Line','City Loop']) AS Line,pick(i,'r',['Metro','North','South West','East']) AS Region,pick(i,'o',['Arrow Rail','CityLink','Great Plains Trains']) AS "Managed by",num(i,'p',1,6) AS Platforms,if(rnd(i,'f')<.6,'Yes','No') AS "Step-free access",if(rnd(i,'s')<.45,'Yes','No') AS Staffed,num(i,'k',0,40)*10 AS "Car park spaces",round(20000+rnd(i,'u')**4*5e6+rnd(i,'v')*90000)::INT AS "2018",round("2018"*(.98+rnd(i,'a')*.1))::INT AS "2019",round("2019"*(.25+rnd(i,'b')*.15))::INT AS "2020",round("2019"*(.5+rnd(i,'c')*.15))::INT AS "2021",round("2019"*(.7+rnd(i,'d')*.2))::INT AS "2022",round("2019"*(.8+rnd(i,'e')*.35))::INT AS "2023",if(rnd(i,'n')<.06,'Estimate based on ticket sales',NULL) AS Notes FROM range(220) t(i);
--? Total entries and exits in 2023
SELECT sum("2023") FROM station_entries_exits
--? How many passengers used Oakford in 2022?
SELECT "2022" FROM station_entries_exits WHERE Station='Oakford'
--? 2023 usage by line
SELECT sum("2023") FROM station_entries_exits GROUP BY Line
--? How many stations are on the Valley Line?
SELECT count(*) FROM station_entries_exits WHERE Line='Valley Line'
--? stations by region
SELECT count(*) FROM station_entries_exits GROUP BY Region
--? How many stations have no step-free access?
SELECT count(*) FROM station_entries_exits WHERE "Step-free access"='No'
--? Who manages Redbury?
SELECT "Managed by" FROM station_entries_exits WHERE Station='Redbury'
--? car park spaces in the North
SELECT sum("Car park spaces") FROM station_entries_exits WHERE Region='North'
--? Average passengers per station in 2019
SELECT avg("2019") FROM station_entries_exits
--? How many stations had over a million passengers in 2023?
SELECT count(*) FROM station_entries_exits WHERE "2023">1e6
--? CityLink passengers last year
SELECT sum("2023") FROM station_entries_exits WHERE "Managed by"='CityLink'
--? How many stations are unmanned?
SELECT count(*) FROM station_entries_exits WHERE Staffed='No'
--? What's our quietest stop?
/*first*/ SELECT Station FROM station_entries_exits ORDER BY "2023"
/*first*/ SELECT Station FROM station_entries_exits ORDER BY "2018"+"2019"+"2020"+"2021"+"2022"+"2023"
--? What percentage of stations are step-free?
/*among*/ SELECT avg(("Step-free access"='Yes')::INT) FROM station_entries_exits
--? Metro's share of 2023 passengers
/*among*/ SELECT sum("2023") FILTER(Region='Metro')/sum("2023") FROM station_entries_exits
--? 2023 usage as a percentage of 2019
/*among*/ SELECT sum("2023")/sum("2019") FROM station_entries_exits
--? share of stations staffed by operator
SELECT avg((Staffed='Yes')::INT) FROM station_entries_exits GROUP BY "Managed by"
--? Passengers by year
SELECT sum(v) FROM (UNPIVOT station_entries_exits ON "2018","2019","2020","2021","2022","2023" INTO NAME y VALUE v) GROUP BY y
SELECT sum("2018"),sum("2019"),sum("2020"),sum("2021"),sum("2022"),sum("2023") FROM station_entries_exits
--? Growth from 2022 to 2023
/*among*/ SELECT sum("2023")/sum("2022")-1 FROM station_entries_exits
/*among*/ SELECT sum("2023")-sum("2022") FROM station_entries_exits
--? Is the Airport Line busier in 2023 than in 2019?
/*among*/ SELECT sum("2023"),sum("2019") FROM station_entries_exits WHERE Line='Airport Line'
/*among*/ SELECT sum("2023")-sum("2019") FROM station_entries_exits WHERE Line='Airport Line'
--? Coast Line vs City Loop in 2023
/*among*/ SELECT sum("2023") FROM station_entries_exits WHERE Line IN('Coast Line','City Loop') GROUP BY Line
--? Ten busiest stations in 2023
SELECT Station FROM station_entries_exits ORDER BY "2023" DESC LIMIT 10
--? Which station lost the most passengers between 2019 and 2023?
/*first*/ SELECT Station FROM station_entries_exits ORDER BY "2023"-"2019"
--? Which operator runs the most stations?
/*first*/ SELECT "Managed by" FROM station_entries_exits GROUP BY 1 ORDER BY count(*) DESC
--? busiest unstaffed station last year
/*first*/ SELECT Station FROM station_entries_exits WHERE Staffed='No' ORDER BY "2023" DESC
--? Total entries and exits in 2023 >> and in 2020?
SELECT sum("2020") FROM station_entries_exits
--? How many stations have no step-free access? >> by line
SELECT count(*) FROM station_entries_exits WHERE "Step-free access"='No' GROUP BY Line
--? Ten busiest stations in 2023 >> just the East region
SELECT Station FROM station_entries_exits WHERE Region='East' ORDER BY "2023" DESC LIMIT 10
--? Ticket revenue by station
--? How many passengers were there in 2015?
