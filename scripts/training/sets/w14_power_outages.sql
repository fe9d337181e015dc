-- today: 2024-12-03
CREATE TABLE feeders AS SELECT 'FDR-'||(200+i) FEEDER_ID, ['Ash Grove','Bell Creek','Canton','Dry Fork','Elk Ridge','Fairview'][1+i%6] SUBSTATION, ['Marion','Polk','Linn'][1+i%3] COUNTY, CASE WHEN i%4=0 THEN 'Underground' ELSE 'Overhead' END CONSTRUCTION, num(i,'c',600,4200) CUST_SERVED, num(i,'m',60,480)/10 LINE_MILES FROM range(1,25) t(i);
CREATE TABLE outages AS WITH b AS (SELECT i, 'FDR-'||(201+floor(rnd(i,'f')**1.4*24)::INT) FEEDER_ID FROM range(1,2001) t(i)) SELECT 'OUT'||(88000+i) EVENT_NO, FEEDER_ID, TIMESTAMP '2022-01-01'+to_minutes(num(i,'d',0,1064*1440)) OFF_DTTM, pick(i,'c',['Vegetation','Equipment Failure','Wind','Wildlife','Planned Maintenance','Lightning','Vehicle Accident','Unknown']) CAUSE_DESC, CASE WHEN CAUSE_DESC IN ('Wind','Lightning') AND rnd(i,'s')<.5 THEN 'Y' ELSE 'N' END MAJOR_STORM_IND, num(i,'m',8,260)*CASE WHEN MAJOR_STORM_IND='Y' THEN 4 ELSE 1 END DURATION_MIN, OFF_DTTM+to_minutes(DURATION_MIN) RESTORED_DTTM, (1+floor(rnd(i,'a')**4*CUST_SERVED*.5))::INT CUST_AFFECTED, CUST_AFFECTED*DURATION_MIN CUST_MINUTES, pick(i,'dv',['Fuse','Transformer','Recloser','Breaker']) DEVICE_TYPE, pick(i,'cr',['Alpha','Bravo','Delta','Contractor']) CREW, floor(CUST_AFFECTED*rnd(i,'ca')*.2)::INT CALLS_RCVD, round(150+DURATION_MIN*(4+rnd(i,'k')*14),2) REPAIR_COST FROM b JOIN feeders USING(FEEDER_ID) ORDER BY 3;
CREATE TABLE _a AS SELECT *, year(OFF_DTTM) y, month(OFF_DTTM) m FROM outages JOIN feeders USING(FEEDER_ID);
--? How many outages did we have last month?
SELECT count(*) FROM _a WHERE y=2024 AND m=11
--? outages by cause this year
SELECT count(*) FROM _a WHERE y=2024 GROUP BY CAUSE_DESC
--? Repair cost in Polk county in 2023
SELECT sum(REPAIR_COST) FROM _a WHERE y=2023 AND COUNTY='Polk'
--? How many customers do we serve?
SELECT sum(CUST_SERVED) FROM feeders
--? average duration by crew
SELECT avg(DURATION_MIN) FROM _a GROUP BY CREW
--? customers affected in August
SELECT sum(CUST_AFFECTED) FROM _a WHERE y=2024 AND m=8
--? Total miles of underground line
SELECT sum(LINE_MILES) FROM feeders WHERE CONSTRUCTION='Underground'
--? how long does it take to get the lights back on?
SELECT avg(DURATION_MIN) FROM _a
SELECT avg(DURATION_MIN)/60 FROM _a
SELECT sum(CUST_MINUTES)/sum(CUST_AFFECTED) FROM _a
--? How many blackouts were down to trees?
SELECT count(*) FROM _a WHERE CAUSE_DESC='Vegetation'
--? which circuit trips most often
/*first*/ SELECT FEEDER_ID FROM _a GROUP BY 1 ORDER BY count(*) DESC
--? What have animals cost us this year?
SELECT sum(REPAIR_COST) FROM _a WHERE y=2024 AND CAUSE_DESC='Wildlife'
--? how many people phoned in last month
SELECT sum(CALLS_RCVD) FROM _a WHERE y=2024 AND m=11
--? What percent of outages were planned?
/*among*/ SELECT avg((CAUSE_DESC='Planned Maintenance')::INT) FROM _a
--? major storms' share of customer minutes
/*among*/ SELECT sum(CUST_MINUTES) FILTER(MAJOR_STORM_IND='Y')/sum(CUST_MINUTES) FROM _a
--? What share of outages last over 4 hours?
/*among*/ SELECT avg((DURATION_MIN>240)::INT) FROM _a
--? repair cost year by year
SELECT sum(REPAIR_COST) FROM _a GROUP BY y
--? Do underground outages last longer than overhead?
/*among*/ SELECT avg(DURATION_MIN) FROM _a GROUP BY CONSTRUCTION
--? equipment failures 2022 vs 2023
/*among*/ SELECT count(*) FROM _a WHERE CAUSE_DESC='Equipment Failure' AND y<2024 GROUP BY y
--? Top 3 substations by customer minutes
SELECT SUBSTATION FROM _a GROUP BY 1 ORDER BY sum(CUST_MINUTES) DESC LIMIT 3
--? Which outage affected the most customers?
/*first*/ SELECT EVENT_NO FROM _a ORDER BY CUST_AFFECTED DESC
--? How many outages did we have last month? >> by county
SELECT count(*) FROM _a WHERE y=2024 AND m=11 GROUP BY COUNTY
--? average duration by crew >> leave out major storms
SELECT avg(DURATION_MIN) FROM _a WHERE MAJOR_STORM_IND='N' GROUP BY CREW
--? Repair cost in Polk county in 2023 >> and across all counties?
SELECT sum(REPAIR_COST) FROM _a WHERE y=2023
SELECT sum(REPAIR_COST) FROM _a WHERE y=2023 GROUP BY COUNTY
--? How much compensation did we pay customers?
--? residential vs commercial customers affected
