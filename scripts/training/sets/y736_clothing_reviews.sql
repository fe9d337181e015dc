-- today: 2024-04-03
-- weight: 3
CREATE TABLE product_reviews AS SELECT 80000+i "Review ID", DATE '2022-10-01'+num(i,'d',0,547)::INT "Submission Date", 800+k "Clothing ID", ['Linen Wrap Dress','Ribbed Tank','High Rise Jean','Wool Peacoat','Silk Blouse','Pleated Skirt','Cable Sweater','Maxi Sundress','Wide Leg Trouser','Denim Jacket','Cotton Pajama Set','Lace Bralette'][k] "Style Name", ['Dresses','Tops','Bottoms','Jackets','Tops','Bottoms','Tops','Dresses','Bottoms','Jackets','Intimate','Intimate'][k] "Department Name", pick(i,'v',['General','Petite','Plus']) "Division Name", num(i,'a',19,72) "Reviewer Age", r "Rating", CASE WHEN rnd(i,'tt')<0.85 THEN CASE WHEN r>3 THEN pick(i,'t',['Love it, so flattering','Great quality','Perfect for work','Soft and comfy']) WHEN r=3 THEN 'Nice, but not for me' ELSE pick(i,'t',['Cheap fabric','Shrank in the wash','Not like the photo']) END END "Review Text", (r>3 OR (r=3 AND rnd(i,'rc')<0.4))::INT "Recommended IND", floor(rnd(i,'h')**4*40)::INT "Positive Feedback Count", CASE WHEN rnd(i,'fs')<0.08+(k=3)::INT*0.35 THEN 'Runs Small' WHEN rnd(i,'fl')<0.15 THEN 'Runs Large' ELSE 'True to Size' END "Fit", pick(i,'z',['M','S','L','XL','XS']) "Size Purchased", rnd(i,'vb')<0.82 "Verified Buyer", rnd(i,'ph')<0.14 "Has Photo", CASE WHEN rnd(i,'br')<(CASE WHEN r<3 THEN 0.6 ELSE 0.08 END) THEN least("Submission Date"+num(i,'bd',0,9)::INT,DATE '2024-04-02') END "Brand Response Date" FROM (SELECT i, pick(i,'k',[1,2,3,4,5,6,7,8,9,10,11,12]) k, 5-floor(rnd(i,'r')**(1.4+k%5*0.5)*5)::INT r FROM range(2400) t(i)) ORDER BY 2;
--? How many reviews did we get last month?
SELECT count(*) FROM product_reviews WHERE strftime("Submission Date",'%Y-%m')='2024-03'
--? average rating by department
SELECT avg(Rating) FROM product_reviews GROUP BY "Department Name"
--? one star reviews this year
SELECT count(*) FROM product_reviews WHERE Rating=1 AND year("Submission Date")=2024
--? What's the average score for the silk blouse?
SELECT avg(Rating) FROM product_reviews WHERE "Style Name"='Silk Blouse'
--? reviews with photos
SELECT count(*) FROM product_reviews WHERE "Has Photo"
--? How many reviews are from people under 30?
SELECT count(*) FROM product_reviews WHERE "Reviewer Age"<30
--? number of reviews by rating
SELECT count(*) FROM product_reviews GROUP BY Rating
--? average age of petite reviewers
SELECT avg("Reviewer Age") FROM product_reviews WHERE "Division Name"='Petite'
--? Which item do shoppers hate most?
/*first*/ SELECT "Style Name" FROM product_reviews GROUP BY "Style Name" ORDER BY avg(Rating)
/*first*/ SELECT "Style Name" FROM product_reviews GROUP BY "Style Name" ORDER BY avg("Recommended IND")
/*first*/ SELECT "Style Name" FROM product_reviews GROUP BY "Style Name" ORDER BY count(*) FILTER (WHERE Rating<3) DESC
--? what comes up too tight most often?
/*first*/ SELECT "Style Name" FROM product_reviews GROUP BY "Style Name" ORDER BY sum((Fit='Runs Small')::INT) DESC
/*first*/ SELECT "Style Name" FROM product_reviews GROUP BY "Style Name" ORDER BY avg((Fit='Runs Small')::INT) DESC
--? How quickly do we get back to people?
SELECT avg("Brand Response Date"-"Submission Date") FROM product_reviews
SELECT median("Brand Response Date"-"Submission Date") FROM product_reviews
--? how many stars does our pyjama set get?
SELECT avg(Rating) FROM product_reviews WHERE "Style Name"='Cotton Pajama Set'
--? What percent of customers recommend us?
/*among*/ SELECT count(*) FILTER (WHERE "Recommended IND"=1)/count(*) FROM product_reviews
--? share of five star reviews by department
SELECT avg((Rating=5)::INT) FROM product_reviews GROUP BY "Department Name"
--? What share of 1 star reviews did we reply to?
/*among*/ SELECT count(*) FILTER (WHERE "Brand Response Date" IS NOT NULL)/count(*) FROM product_reviews WHERE Rating=1
--? average rating by month in 2023
SELECT avg(Rating) FROM product_reviews WHERE year("Submission Date")=2023 GROUP BY strftime("Submission Date",'%Y-%m')
--? Are dresses rated higher than tops?
/*among*/ SELECT (SELECT avg(Rating) FROM product_reviews WHERE "Department Name"='Dresses'), (SELECT avg(Rating) FROM product_reviews WHERE "Department Name"='Tops')
/*among*/ SELECT (SELECT avg(Rating) FROM product_reviews WHERE "Department Name"='Dresses')-(SELECT avg(Rating) FROM product_reviews WHERE "Department Name"='Tops')
--? review count Q1 2024 vs Q1 2023
/*among*/ SELECT (SELECT count(*) FROM product_reviews WHERE quarter("Submission Date")=1 AND year("Submission Date")=2024), (SELECT count(*) FROM product_reviews WHERE quarter("Submission Date")=1 AND year("Submission Date")=2023)
/*among*/ SELECT (SELECT count(*) FROM product_reviews WHERE quarter("Submission Date")=1 AND year("Submission Date")=2024)-(SELECT count(*) FROM product_reviews WHERE quarter("Submission Date")=1 AND year("Submission Date")=2023)
/*among*/ SELECT (SELECT count(*) FROM product_reviews WHERE quarter("Submission Date")=1 AND year("Submission Date")=2024)/(SELECT count(*) FROM product_reviews WHERE quarter("Submission Date")=1 AND year("Submission Date")=2023)-1
--? 3 most reviewed products
SELECT "Style Name" FROM product_reviews GROUP BY "Style Name" ORDER BY count(*) DESC LIMIT 3
--? Which department has the lowest recommendation rate?
/*first*/ SELECT "Department Name" FROM product_reviews GROUP BY "Department Name" ORDER BY avg("Recommended IND")
--? average rating by department >> verified buyers only
SELECT avg(Rating) FROM product_reviews WHERE "Verified Buyer" GROUP BY "Department Name"
--? How many reviews did we get last month? >> and February?
SELECT count(*) FROM product_reviews WHERE strftime("Submission Date",'%Y-%m')='2024-02'
--? What's the average score for the silk blouse? >> how about the denim jacket
SELECT avg(Rating) FROM product_reviews WHERE "Style Name"='Denim Jacket'
--? What's the return rate on dresses?
--? average rating by state
