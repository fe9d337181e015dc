-- today: 2024-03-18
CREATE TABLE product_info AS SELECT 'P'||(470000+i*13) AS product_id,['Dewy','Velvet','Radiant','Midnight','Cloud','Amber','Pure','Silk','Wild','Golden'][1+i%10]||' '||['Rose','Fig','Honey','Coconut','Peony','Citrus','Vanilla','Lotus','Cedar'][1+(i//10)%9]||' '||['Serum','Cream','Cleanser','Lip Tint','Foundation','Mascara','Shampoo','Hair Oil','Eau de Parfum','Body Lotion'][k] AS product_name,pick(i,'b',['Clinique','Dior','Tarte','Fenty Beauty','Glossier','The Ordinary','NARS','Shiseido','Fresh','Tom Ford','Caudalie','Ouai']) AS brand_name,['Skincare','Skincare','Skincare','Makeup','Makeup','Makeup','Hair','Hair','Fragrance','Bath & Body'][k] AS primary_category,['Treatments','Moisturizers','Cleansers','Lip','Face','Eye','Shampoo & Conditioner','Hair Styling','Perfume','Body Moisturizers'][k] AS secondary_category,(200+180000*rnd(i,'l')**6)::INT AS loves_count,CASE WHEN rnd(i,'n')>0.04 THEN round(5-2.2*rnd(i,'r')**1.6,4) END AS rating,CASE WHEN rating IS NOT NULL THEN (1+loves_count*(0.004+0.02*rnd(i,'v')))::INT END AS reviews,[30,50,150,5,30,10,250,60,100,200][k] AS size_ml,round([62,54,30,24,42,26,32,38,135,34][k]*(0.4+1.3*rnd(i,'p'))*CASE brand_name WHEN 'Tom Ford' THEN 2 WHEN 'The Ordinary' THEN 0.35 ELSE 1 END) AS price_usd,CASE WHEN rnd(i,'s')<0.13 THEN round(price_usd*pick(i,'o',[0.7,0.8,0.5,0.6]),2) END AS sale_price_usd,(rnd(i,'le')<0.08)::INT AS limited_edition,(rnd(i,'oo')<0.22)::INT AS online_only,(rnd(i,'os')<0.09)::INT AS out_of_stock,(rnd(i,'ex')<0.27)::INT AS store_exclusive,CASE WHEN k IN (4,5) THEN num(i,'sh',2,36) ELSE num(i,'sh',0,2) END AS variant_count,DATE '2019-01-07'+num(i,'d',0,1890)::INT AS date_added FROM (SELECT i,1+i//90 k FROM range(900) t(i) WHERE rnd(i,'keep')<0.85 OR i IN (0,731)) ORDER BY rnd(i,'ord');
CREATE VIEW _s AS SELECT *,primary_category c,brand_name b,price_usd p FROM product_info;
--? how many products per category
SELECT count(*) FROM _s GROUP BY c
--? average price by brand
SELECT avg(p) FROM _s GROUP BY b
--? most loved product
/*first*/ SELECT product_name FROM _s ORDER BY loves_count DESC
--? How many Dior products are out of stock?
SELECT count(*) FROM _s WHERE b='Dior' AND out_of_stock=1
--? price of Dewy Rose Serum
/*among*/ SELECT p FROM _s WHERE product_name='Dewy Rose Serum'
--? 5 most reviewed skincare products
SELECT product_name FROM _s WHERE c='Skincare' ORDER BY reviews DESC LIMIT 5
--? how many brands do we carry
SELECT count(DISTINCT b) FROM _s
--? which brand has the lowest average rating
/*first*/ SELECT b FROM _s GROUP BY 1 ORDER BY avg(rating)
--? number of items on sale
SELECT count(sale_price_usd) FROM _s
--? limited edition fragrances
SELECT product_name FROM _s WHERE c='Fragrance' AND limited_edition=1
SELECT count(*) FROM _s WHERE c='Fragrance' AND limited_edition=1
--? how many products were added in 2023
SELECT count(*) FROM _s WHERE year(date_added)=2023
--? count of makeup under $20
SELECT count(*) FROM _s WHERE c='Makeup' AND p<20
SELECT count(*) FROM _s WHERE c='Makeup' AND coalesce(sale_price_usd,p)<20
--? Who makes P470000?
SELECT b FROM _s WHERE product_id='P470000'
--? total reviews for glossier
SELECT sum(reviews) FROM _s WHERE b='Glossier'
--? out of stock rate by category
SELECT avg(out_of_stock) FROM _s GROUP BY c
--? what share of the range is online only
/*among*/ SELECT avg(online_only) FROM _s
--? clinique vs shiseido avg rating
/*among*/ SELECT avg(rating) FROM _s WHERE b IN ('Clinique','Shiseido') GROUP BY b
--? average price per ml of perfume
SELECT avg(p/size_ml) FROM _s WHERE c='Fragrance'
--? products added per year
SELECT count(*) FROM _s GROUP BY year(date_added)
--? average percent off for items on sale
SELECT avg(1-sale_price_usd/p) FROM _s
SELECT 1-sum(sale_price_usd)/sum(p) FROM _s WHERE sale_price_usd IS NOT NULL
--? do pricier products get better ratings
/*among*/ SELECT corr(p,rating) FROM _s
--? brands with at least 60 products
SELECT b FROM _s GROUP BY 1 HAVING count(*)>=60
--? how many products have never been rated
SELECT count(*) FROM _s WHERE rating IS NULL
--? How many products cost more than the average price?
SELECT count(*) FROM _s WHERE p>(SELECT avg(p) FROM _s)
--? average price by brand >> hair only
SELECT avg(p) FROM _s WHERE c='Hair' GROUP BY b
--? How many Dior products are out of stock? >> which ones
SELECT product_name FROM _s WHERE b='Dior' AND out_of_stock=1
--? most loved product >> from NARS
/*first*/ SELECT product_name FROM _s WHERE b='NARS' ORDER BY loves_count DESC
--? units sold last month
--? which products are vegan
--? margin by brand
