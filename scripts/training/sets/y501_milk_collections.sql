-- today: 2025-06-03
-- weight: 3
CREATE TABLE producers AS SELECT 'PR'||(40+i) AS producer_no,['Glebe','Highfield','Manor','Willow','Church','Longacre','Brookside','Hollins','Townend','Yew Tree','Crossgates','Millbank','Westwood','Overton','Redhill','Sunnyside'][i+1]||' Farm' AS farm_name,pick(i,'c',['Cheshire','Shropshire','Staffordshire']) AS county,CASE WHEN i%4=1 THEN 'Organic' ELSE 'Conventional' END AS contract_type,num(i,'h',70,380) AS herd_size,['R1','R2','R3'][i%3+1] AS route_code FROM range(16) t(i);
CREATE TABLE routes AS FROM (VALUES ('R1','Dee Valley','Bowker Haulage'),('R2','Moorlands','Bowker Haulage'),('R3','Border Run','Lloyd Tankers')) t(route_code,route_name,haulier);
CREATE TABLE reject_reasons AS FROM (VALUES ('AB','Antibiotics'),('TP','Too warm'),('WA','Added water')) t(reject_code,reject_reason);
CREATE TABLE _c AS SELECT *,producer_no||n AS k,DATE '2024-01-01'+(n*3)::INT AS d FROM producers,range(173) t(n);
CREATE TABLE collections AS SELECT row_number() OVER (ORDER BY d,producer_no)+9000 AS docket_no,d AS collection_date,producer_no,round(herd_size*70*(0.9+rnd(k,'l')*0.2)*(1+0.1*sin(month(d)/2)))::INT AS litres,round(3.8+rnd(k,'b')*0.5+rnd(producer_no,'b')*0.4,2) AS butterfat_pct,round(3.1+rnd(k,'p')*0.5,2) AS protein_pct,num(k,'s',80,200)+num(producer_no,'s',0,120) AS scc_000,CASE WHEN rnd(k,'r')<0.03 THEN pick(k,'x',['TP','AB','WA']) END AS reject_code,round(2+rnd(k,'t')*3+CASE WHEN reject_code='TP' THEN 5 ELSE 0 END,1) AS temp_c,CASE WHEN reject_code IS NULL THEN 'Accepted' ELSE 'Rejected' END AS result,round(CASE WHEN contract_type='Organic' THEN 50 ELSE 38 END+n/40+rnd(k,'m'),2) AS pence_per_litre,CASE WHEN reject_code IS NULL THEN round(litres*pence_per_litre/100,2) ELSE 0 END AS payment_gbp FROM _c ORDER BY 1;
--? How many litres did we collect last month?
SELECT sum(litres) FROM collections WHERE collection_date>='2025-05-01'
SELECT sum(litres) FROM collections WHERE collection_date>='2025-05-01' AND result='Accepted'
--? Average butterfat by county
SELECT avg(butterfat_pct) FROM collections JOIN producers USING(producer_no) GROUP BY county
SELECT sum(butterfat_pct*litres)/sum(litres) FROM collections JOIN producers USING(producer_no) GROUP BY county
--? total payments in 2024
SELECT sum(payment_gbp) FROM collections WHERE year(collection_date)=2024
--? How many organic farms do we have?
SELECT count(*) FROM producers WHERE contract_type='Organic'
--? rejections by reason
SELECT count(*) FROM collections WHERE result='Rejected' GROUP BY reject_code
--? Litres by route
SELECT sum(litres) FROM collections JOIN producers USING(producer_no) GROUP BY route_code
SELECT sum(litres) FROM collections JOIN producers USING(producer_no) WHERE result='Accepted' GROUP BY route_code
--? What have we paid Manor Farm this year?
SELECT sum(payment_gbp) FROM collections JOIN producers USING(producer_no) WHERE farm_name='Manor Farm' AND year(collection_date)=2025
--? How many cows supply us?
SELECT sum(herd_size) FROM producers
--? Who has the worst cell count?
/*first*/ SELECT farm_name FROM collections JOIN producers USING(producer_no) GROUP BY 1 ORDER BY avg(scc_000) DESC
--? how much milk did we turn away
SELECT sum(litres) FROM collections WHERE result='Rejected'
--? What was our milk price last month?
SELECT avg(pence_per_litre) FROM collections WHERE collection_date>='2025-05-01'
SELECT sum(pence_per_litre*litres)/sum(litres) FROM collections WHERE collection_date>='2025-05-01'
SELECT 100*sum(payment_gbp)/sum(litres) FROM collections WHERE collection_date>='2025-05-01' AND result='Accepted'
--? how many pickups has Lloyd Tankers done
SELECT count(*) FROM collections JOIN producers USING(producer_no) WHERE route_code='R3'
--? What's our rejection rate?
/*among*/ SELECT avg((result='Rejected')::INT) FROM collections
/*among*/ SELECT sum(litres) FILTER(result='Rejected')/sum(litres) FROM collections
--? What share of our milk is organic?
/*among*/ SELECT sum(litres) FILTER(contract_type='Organic')/sum(litres) FROM collections JOIN producers USING(producer_no)
/*among*/ SELECT sum(litres) FILTER(contract_type='Organic')/sum(litres) FROM collections JOIN producers USING(producer_no) WHERE result='Accepted'
--? percent of rejections due to antibiotics
/*among*/ SELECT avg((reject_code='AB')::INT) FROM collections WHERE result='Rejected'
--? payments by month this year
SELECT sum(payment_gbp) FROM collections WHERE year(collection_date)=2025 GROUP BY month(collection_date)
--? Protein, organic vs conventional
/*among*/ SELECT avg(protein_pct) FROM collections JOIN producers USING(producer_no) GROUP BY contract_type
--? Were litres higher in May than in April?
/*among*/ SELECT sum(litres) FROM collections WHERE collection_date>='2025-04-01' GROUP BY month(collection_date)
/*among*/ SELECT sum(litres) FROM collections WHERE collection_date>='2025-04-01' AND result='Accepted' GROUP BY month(collection_date)
--? Top 5 farms by payment
SELECT farm_name,sum(payment_gbp) FROM collections JOIN producers USING(producer_no) GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? Which farm has the highest average butterfat?
/*first*/ SELECT farm_name FROM collections JOIN producers USING(producer_no) GROUP BY 1 ORDER BY avg(butterfat_pct) DESC
--? total payments in 2024 >> organic only
SELECT sum(payment_gbp) FROM collections JOIN producers USING(producer_no) WHERE year(collection_date)=2024 AND contract_type='Organic'
--? What have we paid Manor Farm this year? >> and Willow Farm?
SELECT sum(payment_gbp) FROM collections JOIN producers USING(producer_no) WHERE farm_name='Willow Farm' AND year(collection_date)=2025
--? Average butterfat by county >> same for protein
SELECT avg(protein_pct) FROM collections JOIN producers USING(producer_no) GROUP BY county
SELECT sum(protein_pct*litres)/sum(litres) FROM collections JOIN producers USING(producer_no) GROUP BY county
--? What does haulage cost us?
--? litres by breed of cow
