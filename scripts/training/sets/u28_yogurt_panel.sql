-- today: 2024-02-05
CREATE TABLE yogurt_purchases AS FROM rdataset('Ecdat/Yogurt');
--? Purchases by brand
SELECT count(*) FROM yogurt_purchases GROUP BY choice
--? average Yoplait price
SELECT avg("price.yoplait") FROM yogurt_purchases
SELECT avg("price.yoplait") FROM yogurt_purchases WHERE choice='yoplait'
--? How many times was Dannon chosen?
SELECT count(*) FROM yogurt_purchases WHERE choice='dannon'
--? highest price for hiland
/*first*/ SELECT max("price.hiland") FROM yogurt_purchases
--? How many purchases in total?
SELECT count(*) FROM yogurt_purchases
--? purchases where Yoplait was featured
SELECT count(*) FROM yogurt_purchases WHERE "feat.yoplait"=1
--? How many Dannon purchases at a price under 8?
SELECT count(*) FROM yogurt_purchases WHERE choice='dannon' AND "price.dannon"<8
--? How many households are on the panel?
SELECT count(DISTINCT id) FROM yogurt_purchases
--? who's the market leader
/*first*/ SELECT choice FROM yogurt_purchases GROUP BY 1 ORDER BY count(*) DESC
--? How many shoppers have ever tried Hiland?
SELECT count(DISTINCT id) FROM yogurt_purchases WHERE choice='hiland'
--? what does Dannon usually go for on the shelf?
SELECT avg("price.dannon") FROM yogurt_purchases
SELECT median("price.dannon") FROM yogurt_purchases
--? how many trips had Yoplait undercutting Dannon
SELECT count(*) FROM yogurt_purchases WHERE "price.yoplait"<"price.dannon"
--? Yoplait market share
/*among*/ SELECT avg((choice='yoplait')::INT) FROM yogurt_purchases
--? What percent of the time is Dannon featured?
/*among*/ SELECT avg("feat.dannon") FROM yogurt_purchases
--? purchases per household
SELECT count(*)/count(DISTINCT id) FROM yogurt_purchases
SELECT count(*) FROM yogurt_purchases GROUP BY id
--? Is Yoplait more expensive than Dannon?
/*among*/ SELECT avg("price.yoplait"),avg("price.dannon") FROM yogurt_purchases
--? Yoplait's share when featured vs not
/*among*/ SELECT avg((choice='yoplait')::INT) FROM yogurt_purchases GROUP BY "feat.yoplait"
--? Is Hiland cheaper when it's on feature?
/*among*/ SELECT avg("price.hiland") FROM yogurt_purchases GROUP BY "feat.hiland"
--? Which household bought most often?
/*first*/ SELECT id FROM yogurt_purchases GROUP BY 1 ORDER BY count(*) DESC
--? least bought brand
/*first*/ SELECT choice FROM yogurt_purchases GROUP BY 1 ORDER BY count(*)
--? Purchases by brand >> only when Dannon was featured
SELECT count(*) FROM yogurt_purchases WHERE "feat.dannon"=1 GROUP BY choice
--? How many times was Dannon chosen? >> and Weight Watchers?
SELECT count(*) FROM yogurt_purchases WHERE choice='weight'
--? highest price for hiland >> and the lowest
/*first*/ SELECT min("price.hiland") FROM yogurt_purchases
--? Which flavour sells best?
--? Dannon purchases last month
