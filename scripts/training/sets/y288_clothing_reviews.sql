-- today: 2025-03-04
-- weight: 3
-- offers: false
CREATE TABLE _p AS SELECT i,pick(i,'p',[1,2,3,4,5,6,7,8,9,10,11,12]) p FROM range(1,2201) t(i);
CREATE TABLE product_reviews AS SELECT 900000+i review_id,DATE '2023-06-01'+floor(rnd(i,'d')**0.9*639)::INT submitted_date,'ST'||(400+p) style_no,['Wrap Dress','Slim Jeans','Linen Shirt','Wool Coat','Maxi Dress','Cargo Pants','Ribbed Tank','Puffer Jacket','Slip Dress','Pleated Skirt','Silk Blouse','Denim Jacket'][p] product_title,['Dresses','Bottoms','Tops','Outerwear'][1+(p-1)%4] department,[79,69,49,189,95,59,19,149,72,55,89,99][p] item_price,pick(i,'z',['M','S','L','XL','XS']) size_bought,pick(i,'f',['True to size','True to size','True to size','Runs small','Runs large']) fit_feedback,greatest(1,pick(i,'r',[5,5,4,4,3,2,1])-(rnd(i,'y')<rnd(p,'b')*0.7)::INT) star_rating,star_rating>=4 OR (star_rating=3 AND rnd(i,'w')<0.4) would_recommend,CASE WHEN star_rating>3 THEN pick(i,'t',['Love it, gets compliments','Great quality for the price','So comfortable']) WHEN star_rating=3 THEN 'Okay but nothing special' ELSE pick(i,'t',['Fabric feels cheap','Color faded after one wash','Zipper broke','Not like the photo']) END review_text,pick(i,'a',['25-34','35-44','18-24','45-54','55+']) reviewer_age_band,rnd(i,'v')<0.82 verified_buyer,pick(i,'ph',[0,0,0,1,2,3]) photo_count,floor(rnd(i,'h')**6*60)::INT helpful_votes,pick(i,'s',['Email request','Website','App']) source,CASE WHEN rnd(i,'rp')<CASE WHEN star_rating<3 THEN 0.65 ELSE 0.12 END THEN least(DATE '2025-03-03',submitted_date+num(i,'rd',0,7)::INT) END replied_date FROM _p ORDER BY 2;
--? What's our average rating?
SELECT avg(star_rating) FROM product_reviews
--? How many reviews last month?
SELECT count(*) FROM product_reviews WHERE submitted_date>='2025-02-01'
--? reviews by department
SELECT count(*) FROM product_reviews GROUP BY department
--? number of 1 star reviews this year
SELECT count(*) FROM product_reviews WHERE star_rating=1 AND year(submitted_date)=2025
--? average rating for the wool coat
SELECT avg(star_rating) FROM product_reviews WHERE product_title='Wool Coat'
--? rating by age group
SELECT avg(star_rating) FROM product_reviews GROUP BY reviewer_age_band
--? How many verified reviews came through the app?
SELECT count(*) FROM product_reviews WHERE verified_buyer AND source='App'
--? Which item do customers love most?
/*first*/ SELECT product_title FROM product_reviews GROUP BY 1 ORDER BY avg(star_rating) DESC
/*first*/ SELECT product_title FROM product_reviews GROUP BY 1 ORDER BY avg(would_recommend::INT) DESC
--? how many have we not answered
SELECT count(*) FROM product_reviews WHERE replied_date IS NULL
--? How many people say the jeans are too tight?
SELECT count(*) FROM product_reviews WHERE product_title='Slim Jeans' AND fit_feedback='Runs small'
--? How fast do we respond?
SELECT avg(replied_date-submitted_date) FROM product_reviews
--? how many came with pictures
SELECT count(*) FROM product_reviews WHERE photo_count>0
--? What percent would recommend us?
/*among*/ SELECT avg(would_recommend::INT) FROM product_reviews
--? share of 5 star reviews by department
SELECT avg((star_rating=5)::INT) FROM product_reviews GROUP BY department
--? reply rate on 1 star reviews
/*among*/ SELECT count(replied_date)/count(*) FROM product_reviews WHERE star_rating=1
--? average rating by month in 2024
SELECT avg(star_rating) FROM product_reviews WHERE year(submitted_date)=2024 GROUP BY month(submitted_date)
--? Are dresses rated higher than tops?
/*among*/ SELECT avg(star_rating) FROM product_reviews WHERE department IN ('Dresses','Tops') GROUP BY department
--? reviews in January vs December
/*among*/ SELECT count(*) FROM product_reviews WHERE submitted_date BETWEEN '2024-12-01' AND '2025-01-31' GROUP BY month(submitted_date)
--? 3 worst rated products
SELECT product_title FROM product_reviews GROUP BY 1 ORDER BY avg(star_rating) LIMIT 3
--? Which product has the most reviews?
/*first*/ SELECT product_title FROM product_reviews GROUP BY 1 ORDER BY count(*) DESC
--? What's our average rating? >> verified buyers only
SELECT avg(star_rating) FROM product_reviews WHERE verified_buyer
--? average rating for the wool coat >> by size
SELECT avg(star_rating) FROM product_reviews WHERE product_title='Wool Coat' GROUP BY size_bought
--? How many reviews last month? >> and the month before?
SELECT count(*) FROM product_reviews WHERE submitted_date BETWEEN '2025-01-01' AND '2025-01-31'
--? How many maxi dresses were returned?
--? average rating by country
