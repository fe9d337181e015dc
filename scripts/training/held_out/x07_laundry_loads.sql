-- today: 2025-08-02
CREATE TABLE wash_loads AS SELECT 880000+i load_no,TIMESTAMP '2025-01-01 06:00'+to_days(num(i,'d',0,211)::INT)+to_minutes(num(i,'t',0,950)) start_ts,if(hour(start_ts)<14,'Early','Late') shift,pick(i,'m',['W-01','W-02','W-03','W-04','W-05','W-06']) machine,pick(i,'o',['Marta','Idris','Joanne','Pawel','Sunil']) AS operator,pick(i,'c',['Grand Hotel','St Anne Hospital','Riverside Spa','Oakfield Care Home','Bistro Verde','Harbour Inn']) customer,pick(i,'l',['Sheets','Towels','Table Linen','Workwear']) article,num(i,'k',45,120) weight_kg,round(weight_kg*(1.6+rnd(i,'p')))::INT pcs,num(i,'y',32,68) cycle_min,pick(i,'e',[60,40,75]) temp_c,round(weight_kg*(7+5*rnd(i,'w'))) water_l,round(weight_kg*(0.2+0.15*rnd(i,'h')),1) energy_kwh,round(weight_kg*(0.04+0.04*rnd(i,'q')),2) chem_cost,if(rnd(i,'r')<0.07,'Y','N') rewash,if(rnd(i,'f')<if(machine='W-04',0.25,0.04),pick(i,'g',['Drain blocked','Door lock','Imbalance','No steam']),NULL) fault,if(fault IS NULL,0,num(i,'z',10,140)) downtime_min FROM range(2800) t(i);
--? How many loads did we run last month?
SELECT count(*) FROM wash_loads WHERE month(start_ts)=7
--? total kg by customer
SELECT sum(weight_kg) FROM wash_loads GROUP BY customer
--? Average cycle time for towels
SELECT avg(cycle_min) FROM wash_loads WHERE article='Towels'
--? water used in June
SELECT sum(water_l) FROM wash_loads WHERE month(start_ts)=6
--? downtime by machine
SELECT sum(downtime_min) FROM wash_loads GROUP BY machine
--? How many pieces did we wash for Grand Hotel in May?
SELECT sum(pcs) FROM wash_loads WHERE customer='Grand Hotel' AND month(start_ts)=5
--? loads over 100 kg on the late shift
SELECT count(*) FROM wash_loads WHERE weight_kg>100 AND shift='Late'
--? which washer breaks down most?
/*first*/ SELECT machine FROM wash_loads GROUP BY 1 ORDER BY count(fault) DESC
--? What do we spend on detergent?
SELECT sum(chem_cost) FROM wash_loads
--? how many loads had to be done again
SELECT count(*) FROM wash_loads WHERE rewash='Y'
--? How much electricity did we get through in July?
SELECT sum(energy_kwh) FROM wash_loads WHERE month(start_ts)=7
--? how many hours have we lost to stoppages
SELECT sum(downtime_min)/60 FROM wash_loads
--? rewash rate by operator
SELECT avg((rewash='Y')::INT) FROM wash_loads GROUP BY operator
--? litres of water per kg
SELECT sum(water_l)/sum(weight_kg) FROM wash_loads
SELECT avg(water_l/weight_kg) FROM wash_loads
--? What share of our weight is the hospital?
/*among*/ SELECT sum(weight_kg) FILTER(customer='St Anne Hospital')/sum(weight_kg) FROM wash_loads
--? kg washed month by month
SELECT sum(weight_kg) FROM wash_loads GROUP BY month(start_ts)
--? early vs late shift average load weight
/*among*/ SELECT avg(weight_kg) FROM wash_loads GROUP BY shift
--? Was downtime higher in Q2 than Q1?
/*among*/ SELECT sum(downtime_min) FROM wash_loads WHERE quarter(start_ts)<3 GROUP BY quarter(start_ts)
/*among*/ SELECT sum(if(quarter(start_ts)=2,1,-1)*downtime_min) FROM wash_loads WHERE quarter(start_ts)<3
--? most common fault
/*first*/ SELECT fault FROM wash_loads WHERE fault IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? Top 2 operators by kg last month
SELECT operator FROM wash_loads WHERE month(start_ts)=7 GROUP BY 1 ORDER BY sum(weight_kg) DESC LIMIT 2
--? How many loads did we run last month? >> how many of those were sheets?
SELECT count(*) FROM wash_loads WHERE month(start_ts)=7 AND article='Sheets'
--? water used in June >> and energy
SELECT sum(energy_kwh) FROM wash_loads WHERE month(start_ts)=6
--? downtime by machine >> March only
SELECT sum(downtime_min) FROM wash_loads WHERE month(start_ts)=3 GROUP BY machine
--? How much did we invoice Riverside Spa?
--? average drying time
