-- today: 2025-04-04
CREATE TABLE flight_legs AS SELECT DATE '2024-01-01'+(i*456//2900)::INT AS FLT_DT, 'NX'||(200+k*2) AS FLT_NO, if(k%3=0,'BGO','OSL') AS DEP_STN, ['TRD','SVG','TOS','CPH','ARN','BOO','AES'][1+k%7] AS ARR_STN, pick(i,'r',['LN-NXA','LN-NXB','LN-NXC','LN-NXD','LN-NXE','LN-NXF']) AS AC_REG, if(AC_REG<'LN-NXD','E190','DH8D') AS AC_TYPE, lpad((6+k)::VARCHAR,2,'0')||':15' AS STD, CASE WHEN rnd(i,'s')<.03 THEN 'CANCELLED' WHEN rnd(i,'s')<.04 THEN 'DIVERTED' ELSE 'ARRIVED' END AS LEG_STATUS, if(LEG_STATUS='CANCELLED',NULL,floor(rnd(i,'d')**6*150)::INT-num(i,'e',0,5)) AS DEP_DELAY_MIN, DEP_DELAY_MIN+num(i,'a',-9,9) AS ARR_DELAY_MIN, if(DEP_DELAY_MIN>15,pick(i,'c',['Late inbound','Weather','Technical','ATC','Crew','De-icing']),NULL) AS DELAY_REASON, if(AC_TYPE='E190',110,78) AS SEATS, if(LEG_STATUS='CANCELLED',0,round(SEATS*(.45+rnd(i,'p')*.5+k%7*.008))::INT) AS PAX, if(PAX=0,NULL,45+k%7*9+num(i,'b',0,12)) AS BLOCK_MIN, BLOCK_MIN*if(AC_TYPE='E190',31,17)+num(i,'f',0,90) AS FUEL_KG, if(PAX=0,0,floor(rnd(i,'g')**8*5)::INT) AS BAGS_MISHANDLED FROM (SELECT i,num(i,'k',0,15) k FROM range(2900) t(i));
--? How many flights were cancelled last month?
SELECT count(*) FROM flight_legs WHERE LEG_STATUS='CANCELLED' AND FLT_DT>='2025-03-01'
--? average departure delay by aircraft type
SELECT avg(DEP_DELAY_MIN) FROM flight_legs GROUP BY AC_TYPE
--? Passengers this year
SELECT sum(PAX) FROM flight_legs WHERE year(FLT_DT)=2025
--? flights to CPH in February
SELECT count(*) FROM flight_legs WHERE ARR_STN='CPH' AND FLT_DT BETWEEN '2025-02-01' AND '2025-02-28'
SELECT count(*) FROM flight_legs WHERE ARR_STN='CPH' AND FLT_DT BETWEEN '2025-02-01' AND '2025-02-28' AND PAX>0
--? How much fuel did we burn in 2024?
SELECT sum(FUEL_KG) FROM flight_legs WHERE year(FLT_DT)=2024
--? number of delays by reason
SELECT count(*) FROM flight_legs WHERE DELAY_REASON IS NOT NULL GROUP BY DELAY_REASON
--? How many flights arrived more than 60 minutes late?
SELECT count(*) FROM flight_legs WHERE ARR_DELAY_MIN>60
SELECT count(*) FROM flight_legs WHERE ARR_DELAY_MIN>60 AND LEG_STATUS='ARRIVED'
--? How full are our planes?
SELECT sum(PAX)/sum(SEATS) FROM flight_legs WHERE PAX>0
SELECT sum(PAX)/sum(SEATS) FROM flight_legs
SELECT avg(PAX/SEATS) FROM flight_legs WHERE PAX>0
--? which tail breaks down most
/*first*/ SELECT AC_REG FROM flight_legs WHERE DELAY_REASON='Technical' GROUP BY 1 ORDER BY count(*) DESC
--? how many suitcases went missing this year
SELECT sum(BAGS_MISHANDLED) FROM flight_legs WHERE year(FLT_DT)=2025
--? How many people did we fly out of Bergen?
SELECT sum(PAX) FROM flight_legs WHERE DEP_STN='BGO'
--? what holds us up most often?
/*first*/ SELECT DELAY_REASON FROM flight_legs WHERE DELAY_REASON IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? Cancellation rate in 2024
/*among*/ SELECT avg((LEG_STATUS='CANCELLED')::INT) FROM flight_legs WHERE year(FLT_DT)=2024
--? what share of flights left within 15 minutes of schedule
/*among*/ SELECT avg((DEP_DELAY_MIN<=15)::INT) FROM flight_legs
/*among*/ SELECT avg((DEP_DELAY_MIN<15)::INT) FROM flight_legs
/*among*/ SELECT count(*) FILTER(DEP_DELAY_MIN<=15)/count(*) FROM flight_legs
--? fuel per passenger by aircraft type
SELECT sum(FUEL_KG)/sum(PAX) FROM flight_legs GROUP BY AC_TYPE
SELECT avg(FUEL_KG/PAX) FROM flight_legs WHERE PAX>0 GROUP BY AC_TYPE
--? Monthly passenger trend
SELECT sum(PAX) FROM flight_legs GROUP BY date_trunc('month',FLT_DT)
--? Are departure delays worse at OSL than BGO?
/*among*/ SELECT avg(DEP_DELAY_MIN) FROM flight_legs GROUP BY DEP_STN
--? pax Q1 2025 vs Q1 2024
/*among*/ SELECT sum(PAX) FROM flight_legs WHERE quarter(FLT_DT)=1 GROUP BY year(FLT_DT)
--? Top 3 destinations by passengers
SELECT ARR_STN FROM flight_legs GROUP BY 1 ORDER BY sum(PAX) DESC LIMIT 3
--? which flight number has the worst average arrival delay
/*first*/ SELECT FLT_NO FROM flight_legs GROUP BY 1 ORDER BY avg(ARR_DELAY_MIN) DESC
--? Passengers this year >> only the E190
SELECT sum(PAX) FROM flight_legs WHERE year(FLT_DT)=2025 AND AC_TYPE='E190'
--? average departure delay by aircraft type >> and arrival?
SELECT avg(ARR_DELAY_MIN) FROM flight_legs GROUP BY AC_TYPE
--? Top 3 destinations by passengers >> for 2025 only
SELECT ARR_STN FROM flight_legs WHERE year(FLT_DT)=2025 GROUP BY 1 ORDER BY sum(PAX) DESC LIMIT 3
--? What did we spend on fuel last month?
--? which captain has the most delays
