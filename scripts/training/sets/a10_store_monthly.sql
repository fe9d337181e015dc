-- today: 2025-01-09
-- offers: false
CREATE TABLE stores AS SELECT 100+i AS str_id, ['Albany','Boston','Hartford','Newark','Portland','Atlanta','Miami','Nashville','Raleigh','Tampa','Chicago','Detroit','Madison','Omaha','Tulsa','Boise','Denver','Phoenix','Reno','Seattle'][i] AS str_name, ['Northeast','South','Midwest','West'][1+(i-1)//5] AS rgn,
  pick(i,'f',['Mall','Street','Outlet']) AS fmt, num(i,'q',300,1200)*10 AS sq_ft, ['Ana','Bill','Cora','Dean','Eve'][1+i%5]||' '||['Lopez','Chen','Walsh','Okafor'][1+i%4] AS mgr, DATE '2008-01-01'+num(i,'o',0,4700)::INT AS open_dt, CASE WHEN rnd(i,'fr')<0.35 THEN 'Franchise' ELSE 'Company' END AS ownership FROM range(1,21) t(i);
CREATE TABLE store_months AS SELECT str_id, (DATE '2022-01-01'+to_months(m::INT))::DATE AS period, round((3000+sq_ft*0.8)*(0.8+rnd(str_id*100+m,'f')*0.4)*(1+m*0.003)*CASE WHEN m%12=11 THEN 1.5 ELSE 1 END)::INT AS footfall,
  round(footfall*(0.14+rnd(str_id,'c')*0.08+rnd(str_id*100+m,'c')*0.03))::INT AS txn_cnt, round(txn_cnt*(48+rnd(str_id*100+m,'s')*22),2) AS sales_ty, round(sales_ty*(0.88+rnd(str_id*100+m,'b')*0.26),-2) AS sales_bud, round(sales_ty*(0.4+rnd(str_id*100+m,'g')*0.12),2) AS gp_amt,
  round(sales_ty*rnd(str_id*100+m,'k')*0.025,2) AS shrink_amt, round(sales_ty*(0.11+rnd(str_id*100+m,'p')*0.06),2) AS payroll_amt, round(sq_ft*(1.2+rnd(str_id,'r'))) AS rent_amt, num(str_id*100+m,'h',6,14) AS headcount, CASE WHEN rnd(str_id*100+m,'y')<0.7 THEN num(str_id*100+m,'my',62,99) END AS mystery_shop_score FROM stores, range(0,36) t(m) ORDER BY 2,1;
CREATE VIEW _v AS SELECT *, year(period) AS y FROM store_months JOIN stores USING (str_id);
--? 2024 sales by region
SELECT sum(sales_ty) FROM _v WHERE y=2024 GROUP BY rgn
--? Denver's sales in December 2024
SELECT sales_ty FROM _v WHERE str_name='Denver' AND period='2024-12-01'
--? how many stores of each format
SELECT count(*) FROM stores GROUP BY fmt
--? who manages Tampa
SELECT mgr FROM stores WHERE str_name='Tampa'
--? total payroll last year
SELECT sum(payroll_amt) FROM _v WHERE y=2024
--? average mystery shopper score for outlets
SELECT avg(mystery_shop_score) FROM _v WHERE fmt='Outlet'
--? gross profit in Q4 2024
SELECT sum(gp_amt) FROM _v WHERE period>='2024-10-01'
--? total square footage in the West
SELECT sum(sq_ft) FROM stores WHERE rgn='West'
--? how many people came through the door last month
SELECT sum(footfall) FROM _v WHERE period='2024-12-01'
--? which stores missed budget for 2024
SELECT str_name FROM _v WHERE y=2024 GROUP BY 1 HAVING sum(sales_ty)<sum(sales_bud)
--? how many staff do we have now
SELECT sum(headcount) FROM _v WHERE period='2024-12-01'
--? our oldest store
/*first*/ SELECT str_name FROM stores ORDER BY open_dt
--? stock losses at Chicago in 2023
SELECT sum(shrink_amt) FROM _v WHERE str_name='Chicago' AND y=2023
--? what did we pay landlords in 2024
SELECT sum(rent_amt) FROM _v WHERE y=2024
--? conversion rate by region
SELECT sum(txn_cnt)/sum(footfall) FROM _v GROUP BY rgn
--? GP margin last year
/*among*/ SELECT sum(gp_amt)/sum(sales_ty) FROM _v WHERE y=2024
--? 2024 sales per sq ft for Boston
SELECT sum(sales_ty)/max(sq_ft) FROM _v WHERE y=2024 AND str_name='Boston'
--? what share of sales comes from franchises
/*among*/ SELECT sum(sales_ty) FILTER (ownership='Franchise')/sum(sales_ty) FROM _v
--? sales growth 2024 on 2023
/*among*/ SELECT sum(sales_ty) FILTER (y=2024)/sum(sales_ty) FILTER (y=2023)-1 FROM _v
/*among*/ SELECT sum(sales_ty) FROM _v WHERE y>=2023 GROUP BY y
--? average transaction value, mall vs street
/*among*/ SELECT sum(sales_ty)/sum(txn_cnt) FROM _v WHERE fmt IN ('Mall','Street') GROUP BY fmt
--? how did the South do against budget in november 2024
/*among*/ SELECT sum(sales_ty), sum(sales_bud) FROM _v WHERE rgn='South' AND period='2024-11-01'
/*among*/ SELECT sum(sales_ty)-sum(sales_bud) FROM _v WHERE rgn='South' AND period='2024-11-01'
--? bottom 3 stores last year
SELECT str_name FROM _v WHERE y=2024 GROUP BY 1 ORDER BY sum(sales_ty) LIMIT 3
--? worst store for shrink as a percent of sales
/*first*/ SELECT str_name FROM _v GROUP BY 1 ORDER BY sum(shrink_amt)/sum(sales_ty) DESC
--? which store grew fastest between 2022 and 2024
/*first*/ SELECT str_name FROM _v GROUP BY 1 ORDER BY sum(sales_ty) FILTER (y=2024)/sum(sales_ty) FILTER (y=2022) DESC
--? traffic trend by year
SELECT sum(footfall) FROM _v GROUP BY y
--? transactions at Miami in 2024 >> by month
SELECT txn_cnt FROM _v WHERE str_name='Miami' AND y=2024
--? top store by gross profit >> in the midwest?
/*first*/ SELECT str_name FROM _v WHERE rgn='Midwest' GROUP BY 1 ORDER BY sum(gp_amt) DESC
--? payroll by region for 2023 >> do the same for rent
SELECT sum(rent_amt) FROM _v WHERE y=2023 GROUP BY rgn
--? sales by product category in Seattle
--? when does the Reno lease run out
