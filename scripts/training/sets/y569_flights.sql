-- today: 2024-07-03
-- weight: 3
CREATE TABLE carriers AS FROM (VALUES ('BJ','Bluejay'),('NS','Northstar'),('PR','Prairie Air'),('SC','Suncoast')) t(CARR,CARR_NM);
CREATE TABLE flights AS SELECT DATE '2024-01-01'+num(i,'d',0,181)::INT FL_DT, pick(i,'c',['BJ','NS','PR','SC']) CARR, 100+i FL_NO, 'N'||num(i,'t',410,435) TAIL, pick(i,'o',['DEN','ORD','ATL']) ORIG, pick(i,'e',['LAX','BOS','MIA','SEA','PHX']) DEST, (rnd(i,'x')<0.05)::INT CNCL, if(CNCL=1,pick(i,'r',['Weather','Crew','Technical']),NULL) CNCL_RSN, if(CNCL=0,round(rnd(i,'l')**4*130)-6,NULL) DEP_DLY, DEP_DLY+num(i,'a',-12,12) ARR_DLY, 600+md5_number_lower(ORIG||DEST)%1400 DIST_MI, 180 SEATS, if(CNCL=0,num(i,'p',90,180),NULL) PAX FROM range(1300) t(i);
--? flights by airline
SELECT count(*) FROM flights JOIN carriers USING(CARR) GROUP BY CARR
SELECT count(*) FROM flights JOIN carriers USING(CARR) WHERE CNCL=0 GROUP BY CARR
--? average departure delay at ORD
SELECT avg(DEP_DLY) FROM flights JOIN carriers USING(CARR) WHERE ORIG='ORD'
--? How many flights were cancelled last month?
SELECT sum(CNCL) FROM flights JOIN carriers USING(CARR) WHERE month(FL_DT)=6
--? passengers in March
SELECT sum(PAX) FROM flights JOIN carriers USING(CARR) WHERE month(FL_DT)=3
--? cancellations by reason
SELECT count(*) FROM flights JOIN carriers USING(CARR) WHERE CNCL=1 GROUP BY CNCL_RSN
--? How many flights from DEN to LAX?
SELECT count(*) FROM flights JOIN carriers USING(CARR) WHERE ORIG='DEN' AND DEST='LAX'
SELECT count(*) FROM flights JOIN carriers USING(CARR) WHERE ORIG='DEN' AND DEST='LAX' AND CNCL=0
--? average distance for Suncoast
SELECT avg(DIST_MI) FROM flights JOIN carriers USING(CARR) WHERE CARR='SC'
--? How late do we land on average?
SELECT avg(ARR_DLY) FROM flights JOIN carriers USING(CARR)
--? which plane flies the most
/*first*/ SELECT TAIL FROM flights JOIN carriers USING(CARR) GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT TAIL FROM flights JOIN carriers USING(CARR) WHERE CNCL=0 GROUP BY 1 ORDER BY count(*) DESC
--? How many people did we fly to Miami?
SELECT sum(PAX) FROM flights JOIN carriers USING(CARR) WHERE DEST='MIA'
--? how many took off over an hour late
SELECT count(*) FROM flights JOIN carriers USING(CARR) WHERE DEP_DLY>60
--? Why do flights usually get scrubbed?
/*first*/ SELECT CNCL_RSN FROM flights JOIN carriers USING(CARR) WHERE CNCL=1 GROUP BY 1 ORDER BY count(*) DESC
SELECT count(*) FROM flights JOIN carriers USING(CARR) WHERE CNCL=1 GROUP BY CNCL_RSN
--? cancellation rate by airline
SELECT avg(CNCL) FROM flights JOIN carriers USING(CARR) GROUP BY CARR
--? What's our load factor?
/*among*/ SELECT sum(PAX)/sum(SEATS) FROM flights JOIN carriers USING(CARR) WHERE CNCL=0
--? share of flights arriving more than 15 minutes late
/*among*/ SELECT avg((ARR_DLY>15)::INT) FROM flights JOIN carriers USING(CARR)
/*among*/ SELECT count_if(ARR_DLY>15)/count(*) FROM flights JOIN carriers USING(CARR)
--? monthly passenger trend
SELECT sum(PAX) FROM flights JOIN carriers USING(CARR) GROUP BY month(FL_DT)
--? Bluejay vs Northstar arrival delay
/*among*/ SELECT avg(ARR_DLY) FROM flights JOIN carriers USING(CARR) WHERE CARR IN ('BJ','NS') GROUP BY CARR
--? Did we carry more passengers in May than April?
/*among*/ SELECT sum(PAX) FROM flights JOIN carriers USING(CARR) WHERE month(FL_DT) IN (4,5) GROUP BY month(FL_DT)
--? top 3 destinations by passengers
SELECT DEST FROM flights JOIN carriers USING(CARR) GROUP BY 1 ORDER BY sum(PAX) DESC LIMIT 3
--? Which airline has the worst average departure delay?
/*first*/ SELECT CARR_NM FROM flights JOIN carriers USING(CARR) GROUP BY 1 ORDER BY avg(DEP_DLY) DESC
--? passengers in March >> by origin
SELECT sum(PAX) FROM flights JOIN carriers USING(CARR) WHERE month(FL_DT)=3 GROUP BY ORIG
--? average departure delay at ORD >> ATL?
SELECT avg(DEP_DLY) FROM flights JOIN carriers USING(CARR) WHERE ORIG='ATL'
--? cancellations by reason >> just Bluejay
SELECT count(*) FROM flights JOIN carriers USING(CARR) WHERE CNCL=1 AND CARR='BJ' GROUP BY CNCL_RSN
--? average ticket price
--? How many bags were lost?
