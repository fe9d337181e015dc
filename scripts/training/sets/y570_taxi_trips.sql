-- today: 2024-05-02
-- weight: 3
CREATE TABLE trips AS SELECT i+1 trip_no, 'D'||num(i,'v',10,29) drv, TIMESTAMP '2024-01-01'+to_minutes(num(i,'t',0,174000)) pu_ts, pick(i,'z',['Downtown','Airport','Harbor','University','Uptown']) pu_zone, pick(i,'y',['Uptown','Downtown','Airport','Harbor','University']) do_zone, pick(i,'p',[1,1,2,3,4]) pax_cnt, num(i,'m',5,160)/10 dist_mi, round(dist_mi*2.5)+num(i,'u',2,15) dur_min, round(3+dist_mi*2.7,2) fare_amt, pick(i,'k',['Card','Cash','App']) pmt_typ, if(pmt_typ='Cash',0,round(fare_amt*rnd(i,'i')*0.3,2)) tip_amt, if(rnd(i,'o')<0.15,6.5,0) toll_amt, round(fare_amt+tip_amt+toll_amt,2) tot_amt FROM range(1300) t(i);
--? How many trips last month?
SELECT count(*) FROM trips WHERE month(pu_ts)=4
--? average fare by pickup zone
SELECT avg(fare_amt) FROM trips GROUP BY pu_zone
--? total tips in February
SELECT sum(tip_amt) FROM trips WHERE month(pu_ts)=2
--? trips by payment type
SELECT count(*) FROM trips GROUP BY pmt_typ
--? average distance from the airport
SELECT avg(dist_mi) FROM trips WHERE pu_zone='Airport'
--? Total tolls this year
SELECT sum(toll_amt) FROM trips
--? how many trips over 10 miles
SELECT count(*) FROM trips WHERE dist_mi>10
--? How long does a ride usually take?
SELECT avg(dur_min) FROM trips
SELECT median(dur_min) FROM trips
--? which cabbie brings in the most
/*first*/ SELECT drv FROM trips GROUP BY 1 ORDER BY sum(tot_amt) DESC
/*first*/ SELECT drv FROM trips GROUP BY 1 ORDER BY sum(fare_amt) DESC
--? How many people have we carried?
SELECT sum(pax_cnt) FROM trips
--? what were our takings in March
SELECT sum(tot_amt) FROM trips WHERE month(pu_ts)=3
SELECT sum(fare_amt) FROM trips WHERE month(pu_ts)=3
--? How many rode alone?
SELECT count(*) FROM trips WHERE pax_cnt=1
--? What share of trips are paid in cash?
/*among*/ SELECT avg((pmt_typ='Cash')::INT) FROM trips
--? tips as a percent of fares
/*among*/ SELECT sum(tip_amt)/sum(fare_amt) FROM trips
--? fare per mile
SELECT sum(fare_amt)/sum(dist_mi) FROM trips
SELECT avg(fare_amt/dist_mi) FROM trips
--? trips per month
SELECT count(*) FROM trips GROUP BY month(pu_ts)
--? Do card riders tip more than app riders?
/*among*/ SELECT avg(tip_amt) FROM trips WHERE pmt_typ<>'Cash' GROUP BY pmt_typ
--? total fares January vs April
/*among*/ SELECT sum(fare_amt) FROM trips WHERE month(pu_ts) IN (1,4) GROUP BY month(pu_ts)
--? top 3 drivers by tips
SELECT drv FROM trips GROUP BY 1 ORDER BY sum(tip_amt) DESC LIMIT 3
--? Most common drop-off zone?
/*first*/ SELECT do_zone FROM trips GROUP BY 1 ORDER BY count(*) DESC
--? How many trips last month? >> only cash
SELECT count(*) FROM trips WHERE month(pu_ts)=4 AND pmt_typ='Cash'
--? total tips in February >> and tolls?
SELECT sum(toll_amt) FROM trips WHERE month(pu_ts)=2
--? average distance from the airport >> what about Harbor
SELECT avg(dist_mi) FROM trips WHERE pu_zone='Harbor'
--? average driver rating
--? How much did we spend on fuel?
