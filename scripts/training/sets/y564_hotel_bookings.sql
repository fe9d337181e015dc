-- today: 2024-09-04
-- weight: 3
CREATE TABLE bookings AS SELECT 5000+i BKG_ID, pick(i,'h',['Harbour','Alpine','Central']) PROP, DATE '2023-01-01'+num(i,'d',0,608)::INT ARR_DT, num(i,'l',0,160) LEAD_DAYS, ARR_DT-LEAD_DAYS::INT BKD_DT, num(i,'n',1,8) NTS, num(i,'a',1,3) ADLT, pick(i,'k',[0,0,1,2]) CHLD, pick(i,'r',['Standard','Deluxe','Suite']) RM_TYP, pick(i,'s',['OTA','Direct','Corporate','Groups']) MKT_SEG, pick(i,'c',['Spain','France','Germany','Italy','Ireland']) CTRY, num(i,'p',70,240) ADR, (rnd(i,'x')<0.24)::INT CXL, ADR*NTS*(1-CXL) RM_REV, (rnd(i,'g')<0.15)::INT RPT_GST FROM range(1200) t(i);
--? room revenue by hotel
SELECT sum(RM_REV) FROM bookings GROUP BY PROP
--? How many bookings were cancelled?
SELECT sum(CXL) FROM bookings
--? Average lead time for direct bookings
SELECT avg(LEAD_DAYS) FROM bookings WHERE MKT_SEG='Direct'
--? revenue last month
SELECT sum(RM_REV) FROM bookings WHERE ARR_DT>='2024-08-01'
--? bookings by country
SELECT count(*) FROM bookings GROUP BY CTRY
SELECT count(*) FROM bookings WHERE CXL=0 GROUP BY CTRY
--? average ADR for suites
SELECT avg(ADR) FROM bookings WHERE RM_TYP='Suite'
SELECT avg(ADR) FROM bookings WHERE RM_TYP='Suite' AND CXL=0
--? total nights at Alpine
SELECT sum(NTS) FROM bookings WHERE PROP='Alpine'
SELECT sum(NTS) FROM bookings WHERE PROP='Alpine' AND CXL=0
--? How long do people stay?
SELECT avg(NTS) FROM bookings
SELECT avg(NTS) FROM bookings WHERE CXL=0
--? how far ahead do people reserve
SELECT avg(LEAD_DAYS) FROM bookings
--? How many bookings include kids?
SELECT count(*) FROM bookings WHERE CHLD>0
SELECT count(*) FROM bookings WHERE CHLD>0 AND CXL=0
--? Where do most of our visitors come from?
/*first*/ SELECT CTRY FROM bookings GROUP BY 1 ORDER BY count(*) DESC
--? what do we charge a night on average
SELECT avg(ADR) FROM bookings
SELECT avg(ADR) FROM bookings WHERE CXL=0
SELECT sum(RM_REV)/sum(NTS) FROM bookings WHERE CXL=0
--? Cancellation rate by segment
SELECT avg(CXL) FROM bookings GROUP BY MKT_SEG
--? What share of bookings are repeat guests?
/*among*/ SELECT avg(RPT_GST) FROM bookings
--? OTA share of revenue
/*among*/ SELECT sum(RM_REV*(MKT_SEG='OTA')::INT)/sum(RM_REV) FROM bookings
--? revenue by arrival month in 2024
SELECT sum(RM_REV) FROM bookings WHERE year(ARR_DT)=2024 GROUP BY month(ARR_DT)
--? Do Germans book further ahead than the French?
/*among*/ SELECT avg(LEAD_DAYS) FROM bookings WHERE CTRY IN ('Germany','France') GROUP BY CTRY
--? Harbour vs Central cancellation rate
/*among*/ SELECT avg(CXL) FROM bookings WHERE PROP<>'Alpine' GROUP BY PROP
--? top 3 countries by revenue
SELECT CTRY FROM bookings GROUP BY 1 ORDER BY sum(RM_REV) DESC LIMIT 3
--? Which room type has the most cancellations?
/*first*/ SELECT RM_TYP FROM bookings GROUP BY 1 ORDER BY sum(CXL) DESC
--? room revenue by hotel >> only 2023
SELECT sum(RM_REV) FROM bookings WHERE year(ARR_DT)=2023 GROUP BY PROP
--? Average lead time for direct bookings >> and corporate?
SELECT avg(LEAD_DAYS) FROM bookings WHERE MKT_SEG='Corporate'
--? How many bookings were cancelled? >> by hotel
SELECT sum(CXL) FROM bookings GROUP BY PROP
--? What was our occupancy in July?
--? top cancellation reasons
